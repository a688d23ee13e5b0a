"""A closed site refuses every request and socket of an outsider, but for what is named here."""

from typing import Any
from urllib.parse import urlencode, urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, parse_cookie
from django.urls import Resolver404, resolve, reverse
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext_lazy as _

from accounts.identity.visitors import GUEST_COOKIE
from config.access.passphrase import has_passed
from config.http.cookies import Application
from config.http.errors import is_api, refuse
from config.http.security import Handler
from core.database import in_database
from core.refusals import Refusal
from game.realtime.broadcast.outbox import NO_PLAYER, TRY_LATER
from game.realtime.handshake import Handshake

# The gate and what draws it, and what machines ask for.
_OPEN_TO_ALL = {"healthz", "gate", "catalogue", "manifest", "worker", "favicon", "site-colours", "site-picture"}
# These two have a secret of their own.
_OPEN_TO_ALL |= {"metrics", "first_admin"}
_PRIVATE = Refusal("forbidden", _("This site is private. Reload the page to get in."))


def keep_outsiders_out(get_response: Handler) -> Handler:
    """Past the passphrase, a view that is marked `login_not_required` needs no account."""

    def middleware(request: Any) -> HttpResponse:
        way_in = _way_in(request)
        request.is_outsider = way_in is not None
        if way_in is None or _is_open(request.path_info, past_gate=way_in != "gate"):
            return get_response(request)
        # A script that refreshes a part of its page must not be handed the gate instead.
        if is_api(request) or request.headers.get("Sec-Fetch-Mode") == "cors":
            return refuse(_PRIVATE)
        response = HttpResponseRedirect(f"{reverse(way_in)}?{urlencode({'next': _way_back(request)})}")
        add_never_cache_headers(response)
        return response

    return middleware


def _way_in(request: HttpRequest) -> str | None:
    """The name of the page that this visitor has yet to get through."""
    if not has_passed(request.COOKIES):
        return "gate"
    return "account_login" if settings.ACCOUNTS_ONLY and not request.user.is_authenticated else None


def _is_open(path: str, *, past_gate: bool) -> bool:
    try:
        match = resolve(path)
    except Resolver404:
        return False
    return match.view_name in _OPEN_TO_ALL or (past_gate and not getattr(match.func, "login_required", True))


def _way_back(request: HttpRequest) -> str:
    """A form cannot be sent again from a redirect, so its way back is to the page that it was on."""
    if request.method in ("GET", "HEAD"):
        return request.get_full_path()
    try:
        return urlsplit(request.headers.get("Referer", "")).path or reverse("home")
    except ValueError:
        return reverse("home")


def keep_outsiders_off(sockets: Application) -> Application:
    async def application(scope: Any, receive: Any, send: Any) -> None:
        if code := await _close_code(scope):
            await receive()
            if Handshake.read(scope).is_from_this_site:
                # A close code reaches a page only on a socket that was accepted.
                await send({"type": "websocket.accept"})
            await send({"type": "websocket.close", "code": code})
        else:
            await sockets(_without_guest(scope) if settings.ACCOUNTS_ONLY else scope, receive, send)

    return application


async def _close_code(scope: Any) -> int | None:
    if settings.PASSPHRASE and not has_passed(_cookies(scope)):
        return NO_PLAYER
    if not settings.ACCOUNTS_ONLY:
        return None
    handshake = Handshake.read(scope)
    if handshake.session_key is None:
        return NO_PLAYER
    try:
        visitor = await in_database(lambda: handshake.visitor({}))
    except Refusal as refusal:
        return TRY_LATER if refusal.code == "unavailable" else NO_PLAYER
    return None if visitor.user.is_authenticated else NO_PLAYER


def _cookies(scope: Any) -> dict[str, str]:
    return parse_cookie(dict(scope["headers"]).get(b"cookie", b"").decode("latin-1"))


def _without_guest(scope: Any) -> Any:
    """Or a socket whose session ends before it joins would join as the browser's guest."""
    kept = "; ".join(f"{name}={value}" for name, value in _cookies(scope).items() if name != GUEST_COOKIE)
    headers = dict(scope["headers"]) | {b"cookie": kept.encode("latin-1", "replace")}
    return scope | {"headers": list(headers.items())}
