"""Rate limits. Each process counts for itself, so they hold while Redis is down.

A school shares one address. So a browser gets only a share of its address's limit, and once past that share it
charges the address nothing. The whole limit is there for someone who throws cookies away.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, wraps
from ipaddress import IPv6Address, IPv6Network
from typing import Any, NamedTuple, Self, TypeVar

from django.conf import settings

from core.refusals import not_found, too_many

SHARES = 10
SMALLEST_SHARE = 5
# To have their count forgotten, someone would have to open this many others.
WINDOWS_REMEMBERED = 150_000

Found = TypeVar("Found")
View = Callable[..., Any]


class ClientAddress(str):
    """An address that knows which browser is behind it, so that a limit can tell neighbours apart."""

    # Empty for one that sent no cookie.
    browser: str
    # Gives a query for the browser's player.
    players: Callable[[], Any]

    @classmethod
    def at(cls, address: str, browser: str, players: Callable[[], Any]) -> Self:
        client = cls(address)
        client.browser, client.players = browser, players
        return client


class Quota(NamedTuple):
    key: str
    most: int
    seconds: int


@dataclass(slots=True)
class _Window:
    opened_at: float = 0
    used: int = 0


@lru_cache(WINDOWS_REMEMBERED)
def _window(key: str) -> _Window:
    return _Window()


def spend(limit: str, who: object) -> None:
    """Count one use of a limit named in `settings.LIMITS`, and refuse when it is over."""
    spend_from(named_quotas(limit, who))


def spend_from(quotas: list[Quota]) -> None:
    """Count one use against all of these quotas, or refuse and count none."""
    if _is_used_up(quotas):
        raise too_many()
    for quota in quotas if settings.RATE_LIMITS else ():
        _open_window(quota).used += 1


def look_up(address: str, find: Callable[[], Found | None], own: Callable[[Any], Found | None]) -> Found:
    """By a name that must not be guessed. After too many misses, only what is the asker's own is still found.

    `own` searches what the given players have. All else is then refused alike, whether or not it exists.
    """
    if _is_used_up(named_quotas("misses", address)):
        if isinstance(address, ClientAddress) and (found := own(address.players())):
            return found
        raise too_many()
    if found := find():
        return found
    spend("misses", address)
    raise not_found()


def limit_posts(limit: str, a_minute: int) -> Callable[[View], View]:
    """For a view whose form one address may send only so often."""

    def decorate(view: View) -> View:
        @wraps(view)
        def limited(request: Any, *args: Any, **kwargs: Any) -> Any:
            if request.method not in ("GET", "HEAD"):
                spend_from(quotas_of(limit, request.visitor.address, a_minute, 60))
            return view(request, *args, **kwargs)

        return limited

    return decorate


def named_quotas(limit: str, who: object) -> list[Quota]:
    return quotas_of(limit, who, *settings.LIMITS[limit])


def quotas_of(limit: str, who: object, most: int, seconds: int) -> list[Quota]:
    whole = Quota(f"limit:{limit}:{holder_of(str(who))}", most, seconds)
    if not isinstance(who, ClientAddress):
        return [whole]
    if who.browser:
        return [Quota(f"{whole.key}:{who.browser}", share_of(most), seconds), whole]
    # These cannot be told apart, and may be a whole class on its first visit.
    return [Quota(f"{whole.key}:cookieless", share_of(most, 2), seconds), whole]


def share_of(most: int, shares: int = SHARES) -> int:
    return min(most, max(most // shares, SMALLEST_SHARE))


def holder_of(address: str) -> str:
    """One IPv6 connection commands a whole /64, so that is what counts as its address."""
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return str(address)
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))


def _is_used_up(quotas: list[Quota]) -> bool:
    return settings.RATE_LIMITS and any(_open_window(quota).used >= quota.most for quota in quotas)


def _open_window(quota: Quota) -> _Window:
    window, now = _window(quota.key), time.time()
    if not (window.used and 0 <= now - window.opened_at < quota.seconds):
        window.opened_at, window.used = now, 0
    return window
