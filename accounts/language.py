"""The interface language: the player's stored choice, or else the browser's."""

from contextlib import suppress

from django.db import DatabaseError
from django.http import HttpResponse
from django.utils import translation

from accounts.middleware import Handler
from accounts.visitors import VisitorRequest


def language_middleware(get_response: Handler) -> Handler:
    def middleware(request: VisitorRequest) -> HttpResponse:
        # With the database down, the browser's language will do for saying so.
        with suppress(DatabaseError):
            if chosen := request.visitor.player.interface_language:
                translation.activate(chosen)
                request.LANGUAGE_CODE = chosen
        return get_response(request)

    return middleware
