"""Keeping a session that began at the sign-on provider alive for as long as the provider knows its holder."""

import asyncio
import time
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.cache import add_never_cache_headers

from accounts.signin.sessions import VOUCHED_FOR, SessionStore, holder_of, seconds_left
from config.http.cookies import Application
from config.http.mounting import own_path
from config.http.security import Handler
from core.database import in_database
from core.refusals import Refusal
from game.realtime.broadcast.outbox import RECONNECT, TRY_LATER
from game.realtime.handshake import Handshake

_ASKED_AT = "provider_asked_at"
_SECONDS_BETWEEN_TRIES = 24 * 3600


def renew_sessions(get_response: Handler) -> Handler:
    """Once a session is half over, opening a page leads there by way of the provider. So it never ends in mid-game."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if not (settings.SINGLE_SIGN_ON and _opens_a_page(request) and _is_due(request.session)):
            return get_response(request)
        response = HttpResponseRedirect(f"{reverse('renew_session')}?{urlencode({'next': request.get_full_path()})}")
        add_never_cache_headers(response)
        return response

    return middleware


def take_turn(session: Any) -> bool:
    """Return whether to ask the provider now. One that refuses, or is away, is not asked again for a day."""
    if is_due := _is_due(session):
        session[_ASKED_AT] = time.time()
    return is_due


def _is_due(session: Any) -> bool:
    left = seconds_left(session)
    if left is None or left > VOUCHED_FOR.total_seconds() / 2 or not holder_of(session):
        return False
    return bool(time.time() - session.get(_ASKED_AT, 0) > _SECONDS_BETWEEN_TRIES)


def _opens_a_page(request: HttpRequest) -> bool:
    is_on_the_way_in = own_path(request.path).startswith(("/accounts/", "/gate/"))
    return request.method == "GET" and "text/html" in request.headers.get("Accept", "") and not is_on_the_way_in


def end_sockets_with_sessions(sockets: Application) -> Application:
    """A socket says who it is only once, so one that stays open would outlive its session."""

    async def application(scope: Any, receive: Any, send: Any) -> None:
        left = None
        if settings.SINGLE_SIGN_ON and (key := Handshake.read(scope).session_key):
            try:
                left = await in_database(lambda: seconds_left(SessionStore(key)))
            except Refusal:
                return await send({"type": "websocket.close", "code": TRY_LATER})  # type: ignore[no-any-return]
        if left is None or left <= 0:
            return await sockets(scope, receive, send)
        deadline = asyncio.get_running_loop().time() + left

        async def receive_until_lapsed() -> Any:
            try:
                async with asyncio.timeout_at(deadline):
                    return await receive()
            except TimeoutError:
                await send({"type": "websocket.close", "code": RECONNECT})
                return {"type": "websocket.disconnect", "code": RECONNECT}

        return await sockets(scope, receive_until_lapsed, send)

    return application
