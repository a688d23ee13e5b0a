"""Who is asking, over HTTP or a socket."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property, lru_cache
from uuid import UUID

from django.conf import settings
from django.contrib.auth.models import AnonymousUser, User
from django.core import signing
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts.identity.preferences import known_zones, remember
from accounts.models import MAX_NAME_LENGTH, Player
from core import limits
from core.limits import ClientAddress
from core.prepared import insert, prepared

GUEST_COOKIE = "guest"
# The longest life that browsers give a cookie. Every page renews it.
GUEST_COOKIE_AGE = timedelta(days=400)
# The zone that the server has for this browser. Pages read it, and it is all that is kept of a mere visitor's.
ZONE_COOKIE = "timezone"


def sign_guest(guest_id: UUID) -> str:
    return signing.Signer(salt=GUEST_COOKIE).sign(guest_id.hex)


def read_guest(cookies: Mapping[str, str]) -> UUID | None:
    try:
        return _signed_guest(cookies.get(GUEST_COOKIE, ""), *cookie_keys())
    except signing.BadSignature:
        return None


@lru_cache(maxsize=4096)
def _signed_guest(cookie: str, key: str, *earlier_keys: str) -> UUID:
    """Each request asks up to three times."""
    return UUID(signing.Signer(key=key, salt=GUEST_COOKIE, fallback_keys=[*earlier_keys]).unsign(cookie))


def read_zone(cookies: Mapping[str, str]) -> str:
    zone = cookies.get(ZONE_COOKIE)
    return zone if zone and zone in known_zones() else "UTC"


def client_address(address: str, browser: str, guest_id: UUID | None, user: User | AnonymousUser) -> ClientAddress:
    """`user` may be lazy: it is looked at only after too many misses."""

    def players() -> QuerySet[Player]:
        return Player.objects.filter(Q(user=user.pk) if user.is_authenticated else Q(id__in=[guest_id]))

    return ClientAddress.at(address, browser, players)


@dataclass
class Visitor:
    guest_id: UUID
    user: User | AnonymousUser
    address: str
    zone: str = "UTC"
    # False if `guest_id` was made for this request.
    has_cookie: bool = True

    def __post_init__(self) -> None:
        self.address = client_address(
            self.address, self.guest_id.hex if self.has_cookie else "", self.guest_id, self.user
        )

    @cached_property
    def player(self) -> Player:
        """For reading. A guest who has written nothing gets an unsaved player with default settings."""
        if isinstance(self.user, AnonymousUser):
            return self.guest() or Player(id=self.guest_id, timezone=self.zone)
        return player_of(self.user)

    def guest(self) -> Player | None:
        """This browser's stored guest, who stays with it while someone is signed in."""
        return next(iter(_guest(self.guest_id)), None)

    def stored_player(self) -> Player:
        """For writing. Call it outside the write's transaction, so that a refusal cannot undo it."""
        if self.admitted_player()._state.adding:
            insert([self.player], unless_stored=True)
        return self.player

    def admitted_player(self) -> Player:
        """For a write that stores a newcomer itself."""
        if self.player._state.adding:
            limits.spend("guests", self.address)
        self.note_visit()
        return self.player

    def move_to(self, zone: str) -> None:
        """Someone who has written nothing gets no row for this."""
        remember(self.player, timezone=zone)

    def zone_in_use(self) -> str:
        """It never loads the player."""
        return self.player.timezone if "player" in vars(self) else self.zone

    def note_visit(self) -> None:
        """Keeps a guest from being removed as idle, for one write a day. It never loads the player."""
        now = timezone.now()
        if "player" in vars(self) and now - self.player.seen_at > timedelta(days=1):
            self.player.seen_at = now
            Player.objects.filter(id=self.player.id).update(seen_at=now)


@prepared
def _guest(guest_id: UUID) -> QuerySet[Player]:
    return Player.objects.filter(id=guest_id)


def player_of(user: User) -> Player:
    return Player.objects.get_or_create(user=user, defaults={"name": user.username[:MAX_NAME_LENGTH]})[0]


class VisitorRequest(HttpRequest):
    """A request that has passed `visitor_middleware`."""

    visitor: Visitor


def cookie_keys() -> list[str]:
    """Return the secret key, and then the earlier ones whose cookies may still be in browsers."""
    return [settings.SECRET_KEY, *settings.EARLIER_KEYS]
