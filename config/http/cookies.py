"""Keeps this site's cookies apart from those of other sites on its host name.

A browser sends a host's cookies to all of its ports, and a path's cookies to all that is below it. So another
installation, or another program, may already use our cookies' names. If a browser's `guest` cookie is not ours, that
browser gets all of ours under names with a suffix, and the other site's are neither read nor replaced.
"""

import re
from collections.abc import Awaitable, Callable
from functools import cache
from typing import Any

from django.conf import settings
from django.utils.crypto import salted_hmac

from accounts.identity.visitors import GUEST_COOKIE, cookie_keys, read_guest

Application = Callable[[Any, Any, Any], Awaitable[None]]

# Scripts read the others by name, and those mean the same to every installation.
_SIGNED = (GUEST_COOKIE, "sessionid", "known", "passphrase", "messages")
_WHOLE_HOST = re.compile(r"; Path=/(?=;|$)")


def keep_cookies_apart(inner: Application) -> Application:
    async def application(scope: Any, receive: Any, send: Any) -> None:
        sent = _sent_cookies(scope["headers"])
        suffix = _suffix_for(sent)
        own = {name: value for name, value in sent.items() if name not in _SIGNED}
        own |= {name: sent[name + suffix] for name in _SIGNED if name + suffix in sent}
        headers = [each for each in scope["headers"] if each[0] != b"cookie"]
        headers.append((b"cookie", "; ".join(map("=".join, own.items())).encode("latin-1")))

        async def send_as_own(message: Any) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [
                    (name, _as_own(value, suffix) if name.lower() == b"set-cookie" else value)
                    for name, value in message["headers"]
                ]
            await send(message)

        await inner(scope | {"headers": headers}, receive, send_as_own if scope["type"] == "http" else send)

    return application


def _sent_cookies(headers: list[tuple[bytes, bytes]]) -> dict[str, str]:
    """Of two with one name, the first has the longer path and so is ours. Django would take the last."""
    cookies: dict[str, str] = {}
    for pair in b";".join(value for name, value in headers if name == b"cookie").decode("latin-1").split(";"):
        name, _, value = pair.strip().partition("=")
        if name:
            cookies.setdefault(name, value)
    return cookies


def _suffix_for(sent: dict[str, str]) -> str:
    suffixes = [_suffix_of(key) for key in cookie_keys()]
    if in_use := [each for each in suffixes if GUEST_COOKIE + each in sent]:
        return in_use[0]
    return suffixes[0] if sent.get(GUEST_COOKIE) and not read_guest(sent) else ""


@cache
def _suffix_of(key: str) -> str:
    return "-" + salted_hmac("names of cookies", "", secret=key, algorithm="sha256").hexdigest()[:8]


def _as_own(header: bytes, suffix: str) -> bytes:
    name, _, rest = header.decode("latin-1").strip().partition("=")
    rest = _WHOLE_HOST.sub(f"; Path={settings.PATH_PREFIX or '/'}", rest)
    return f"{name}{suffix if name in _SIGNED else ''}={rest}".encode("latin-1")
