"""Django's ASGI handler, with a bound on the threads that requests use and on the bodies that they send."""

import io
import random
from typing import Any

import psycopg
from django.conf import settings
from django.core import signals
from django.core.exceptions import RequestAborted, RequestDataTooBig
from django.core.handlers.asgi import ASGIHandler, ASGIRequest, get_script_prefix
from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string
from django.urls import ResolverMatch, set_script_prefix
from django.utils import translation

from config.http.errors import is_api, refuse
from config.http.security import most_bytes
from config.server.threads import Lanes, Overloaded, route_of
from core.batches import FILLS_LATER, Later
from core.refusals import Refusal, too_large, unavailable

RETRY_SECONDS = 3


class BoundedHandler(ASGIHandler):
    """Django would start a thread and open a connection for each request, and hop between threads three times.

    Here a request queues for one of a few threads, and all of it runs there.
    """

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._lanes = Lanes(settings.HTTP_THREADS)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await _read_body(scope, receive)
            response = await self._lanes.of(scope["method"], scope["path"]).run(lambda: self._respond(scope, body))
            if isinstance(response, Later):
                await response.fill()
        except RequestAborted:
            return
        except RequestDataTooBig:
            response = _too_large(_bare_request(scope))
        except (Overloaded, Refusal):
            response = _busy(_bare_request(scope))
        await self.send_response(response, send)

    def resolve_request(self, request: HttpRequest) -> ResolverMatch:
        request.resolver_match = route_of(request.path_info)
        return request.resolver_match

    def _respond(self, scope: Any, body: io.BytesIO) -> HttpResponseBase:
        set_script_prefix(get_script_prefix(scope))
        _drop_dead_connection()
        signals.request_started.send(sender=type(self), scope=scope)
        request, refusal = self.create_request(scope | {FILLS_LATER: True}, body)
        response = self.get_response(request) if request else refusal
        assert response is not None
        # What is streamed later must not lean on the request.
        response.close()
        return response


async def _read_body(scope: Any, receive: Any) -> io.BytesIO:
    most = most_bytes(scope["path"])
    declared, body, more = dict(scope["headers"]).get(b"content-length", b""), io.BytesIO(), True
    while more:
        if declared.isdigit() and int(declared) > most:
            raise RequestDataTooBig
        message = await receive()
        if message["type"] == "http.disconnect":
            raise RequestAborted
        body.write(message.get("body", b""))
        if body.tell() > most:
            raise RequestDataTooBig
        more = message.get("more_body", False)
    body.seek(0)
    return body


def _drop_dead_connection() -> None:
    """An idle connection has something to read only if it was closed. Django's own check costs a round trip."""
    if connection.vendor == "postgresql" and (driver := connection.connection):
        try:
            # Neither waits. The server's farewell comes before the end of the stream.
            driver.pgconn.consume_input()
            driver.pgconn.consume_input()
        except psycopg.OperationalError:
            connection.close()


def _bare_request(scope: Any) -> HttpRequest:
    return ASGIRequest(scope | {"query_string": b""}, io.BytesIO())


def _too_large(request: HttpRequest) -> HttpResponse:
    with translation.override(translation.get_language_from_request(request)):
        if is_api(request):
            return refuse(too_large())
        return HttpResponse(too_large().message, status=413, content_type="text/plain; charset=utf-8")


def _busy(request: HttpRequest) -> HttpResponse:
    with translation.override(translation.get_language_from_request(request)):
        if is_api(request):
            response = refuse(unavailable())
        elif request.method == "GET":
            # Not all at once.
            again = {"Refresh": str(random.randint(RETRY_SECONDS, 3 * RETRY_SECONDS))}
            response = HttpResponse(render_to_string("busy.html"), status=503, headers=again)
        else:
            response = HttpResponse(render_to_string("500.html"), status=503)
    response["Retry-After"] = RETRY_SECONDS
    return response
