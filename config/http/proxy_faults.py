"""Notices a proxy that is set up wrongly, and tells the host in the log and on the admin's first page."""

import logging
from contextlib import suppress
from datetime import timedelta
from functools import lru_cache
from ipaddress import IPv6Address, ip_address
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.core.exceptions import DisallowedHost
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone, translation
from django.utils.translation import gettext_lazy as _
from django.views.csrf import csrf_failure

from config.http.errors import is_api, refuse
from config.http.mounting import own_path
from config.http.security import Handler
from config.models import ProxyFault
from core.refusals import Refusal

ADVICE = {
    "sockets": _(
        "Your proxy doesn't pass WebSockets on, so nobody can race. It must pass the Upgrade and Connection headers,"
        " over HTTP/1.1."
    ),
    "host": _(
        "Browsers use an address that Wordrace doesn't know, so nobody can play. Set WORDRACE_PUBLIC_URL to that"
        " address, and let your proxy keep the Host header."
    ),
    "address": _(
        "All players seem to come from your proxy's address, so they share its limits. It must set X-Forwarded-For,"
        " and be on this machine or in WORDRACE_TRUSTED_PROXIES."
    ),
}
SHOWN_FOR = timedelta(days=1)
_SECONDS_BETWEEN_NOTES = 600
_MISADDRESSED = Refusal(
    "forbidden", _("This site isn't set up for this address yet. Tell whoever runs it: its log says what to change.")
)

logger = logging.getLogger(__name__)


def notice_proxy_faults(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            request.get_host()
        except DisallowedHost:
            # Scanners on the internet send all kinds of names, but not through a proxy.
            if _is_from_nearby(request):
                _note("host")
            with translation.override(translation.get_language_from_request(request)):
                if is_api(request):
                    return refuse(Refusal("invalid", _MISADDRESSED.message), 400)
                return HttpResponse(str(_MISADDRESSED.message), status=400, content_type="text/plain; charset=utf-8")
        if own_path(request.path).startswith("/ws/") and "HTTP_SEC_WEBSOCKET_KEY" in request.META:
            _note("sockets")
            return HttpResponse(status=426, headers={"Upgrade": "websocket"})
        if _hides_players_address(request):
            _note("address")
        return get_response(request)

    return middleware


def refuse_forgery(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Another site's request brings no cookie. So one with the cookie and a strange origin is from our own page."""
    is_own_page = (
        settings.CSRF_COOKIE_NAME in request.COOKIES
        and request.headers.get("Sec-Fetch-Site", "same-origin") == "same-origin"
    )
    if not (is_own_page and reason.startswith("Origin checking failed") and _is_from_nearby(request)):
        return csrf_failure(request, reason)
    _note("host")
    if is_api(request):
        # The API's guard has called this, and answers with what is raised.
        raise Refusal(_MISADDRESSED.code, _MISADDRESSED.message)
    return render(request, "refused.html", {"refusal": _MISADDRESSED}, status=_MISADDRESSED.status)


def recent_faults() -> list[dict[str, Any]]:
    recent = ProxyFault.objects.filter(kind__in=ADVICE, seen_at__gt=timezone.now() - SHOWN_FOR).order_by("kind")
    return [{"advice": ADVICE[fault.kind], "seen_at": fault.seen_at} for fault in recent]


def _hides_players_address(request: HttpRequest) -> bool:
    address = request.META.get("REMOTE_ADDR", "")
    if forwarded := request.META.get("HTTP_X_FORWARDED_FOR"):
        return address not in forwarded and _is_private(address)
    is_for_public_host = settings.PUBLIC_ORIGIN.endswith(f"//{request.get_host()}")
    is_local_site = request.get_host().startswith(("localhost", "127.", "[::1]"))
    return is_for_public_host and not is_local_site and address in ("127.0.0.1", "::1", "::ffff:127.0.0.1")


def _is_from_nearby(request: HttpRequest) -> bool:
    return "HTTP_X_FORWARDED_FOR" in request.META or _is_private(request.META.get("REMOTE_ADDR", ""))


@lru_cache(maxsize=64)
def _is_private(text: str) -> bool:
    try:
        address = ip_address(text)
    except ValueError:
        return False
    return ((isinstance(address, IPv6Address) and address.ipv4_mapped) or address).is_private


def _note(kind: str) -> None:
    """Nothing that the request said is kept, since anyone can send one."""
    if cache.add(f"proxy-fault-{kind}", True, _SECONDS_BETWEEN_NOTES):
        with translation.override("en"):
            logger.error("%s", str(ADVICE[kind]))
        with suppress(DatabaseError):
            ProxyFault.objects.update_or_create(kind=kind, defaults={"seen_at": timezone.now()})
