import uuid
from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.db import DatabaseError
from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.utils import translation

from accounts.identity.known_browsers import remember_browser
from accounts.identity.visitors import (
    GUEST_COOKIE,
    GUEST_COOKIE_AGE,
    ZONE_COOKIE,
    Visitor,
    VisitorRequest,
    read_guest,
    read_zone,
    sign_guest,
)

Handler = Callable[[VisitorRequest], HttpResponse]


def visitor_middleware(get_response: Handler) -> Handler:
    """Sets `request.visitor`, and gives every page the cookies that a socket and the API will need."""

    def middleware(request: VisitorRequest) -> HttpResponse:
        known_guest = read_guest(request.COOKIES)
        guest_id = known_guest or uuid.uuid4()
        request.visitor = Visitor(
            guest_id, request.user, request.META.get("REMOTE_ADDR", ""), read_zone(request.COOKIES), bool(known_guest)
        )
        response = get_response(request)
        with suppress(DatabaseError):
            request.visitor.note_visit()
        is_page = request.method == "GET" and response.get("Content-Type", "").startswith("text/html")
        # Not on a refused write: a form on another site posts without cookies, and would replace the guest.
        wrote = request.method not in ("GET", "HEAD") and response.status_code < 400
        if is_page:
            get_token(request)
        if is_page or (wrote and request.visitor.guest_id != known_guest):
            response.set_cookie(
                GUEST_COOKIE,
                sign_guest(request.visitor.guest_id),
                max_age=GUEST_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        if (is_page or wrote) and (zone := request.visitor.zone_in_use()) != request.visitor.zone:
            response.set_cookie(
                ZONE_COOKIE, zone, max_age=GUEST_COOKIE_AGE, secure=settings.SESSION_COOKIE_SECURE, samesite="Lax"
            )
        if (is_page or wrote) and response.status_code < 400:
            remember_browser(request, response)
        return response

    return middleware


def language_middleware(get_response: Handler) -> Handler:
    def middleware(request: VisitorRequest) -> HttpResponse:
        # With the database down, the browser's language will do for saying so.
        with suppress(DatabaseError):
            if chosen := request.visitor.player.interface_language:
                translation.activate(chosen)
                request.LANGUAGE_CODE = chosen
        return get_response(request)

    return middleware
