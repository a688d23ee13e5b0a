"""Browsers' push subscriptions, and the notifications that are sent to them."""

import hashlib
from collections.abc import Callable, Iterable
from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from django.utils import translation

from accounts.identity.visitors import Visitor
from accounts.models import Player, PushKey, Receiver
from accounts.notifications import hosts
from accounts.notifications.outbox import enqueue
from core.refusals import malformed

MOST_BROWSERS = 10


class Notification(NamedTuple):
    title: str
    body: str
    # What a tap opens.
    path: str


def private_key() -> str:
    from accounts.notifications.sealing import new_key

    stored = PushKey.objects.first() or PushKey.objects.get_or_create(id=1, defaults={"pem": new_key()})[0]
    return stored.pem


def subscribe(visitor: Visitor, endpoint: str, keys: dict[str, str], origin: str) -> None:
    """A browser has one subscription, which is its latest player's."""
    from accounts.notifications.sealing import are_usable

    hosts.check_address(endpoint, hosts.PUSH_SERVICES)
    if not are_usable(keys):
        raise malformed()
    player = visitor.stored_player()
    facts = {"address": endpoint, "keys": keys, "origin": origin, "player": player, "browser": visitor.guest_id}
    facts |= {"language": translation.get_language(), "paused": False}
    Receiver.objects.update_or_create(digest=_digest(endpoint), defaults=facts)
    Receiver.objects.filter(id__in=player.subscriptions.order_by("-id").values("id")[MOST_BROWSERS:]).delete()


def unsubscribe(player: Player, endpoint: str) -> None:
    Receiver.objects.filter(player=player.id, digest=_digest(endpoint)).delete()


def notify(
    player_ids: Iterable[UUID], kind: str, compose: Callable[[Player], Notification], lifetime: timedelta
) -> None:
    """Call it in the transaction that has the news. `compose` is called in each reader's language."""
    subscribed = Receiver.objects.filter(player__in=player_ids).exclude(player__user__is_active=False)
    bodies = []
    for receiver in subscribed.select_related("player"):
        if (player := receiver.player) and kind not in player.reminders_off:
            with translation.override(player.interface_language or receiver.language):
                bodies.append((receiver, compose(player)._asdict()))
    enqueue(bodies, lifetime)


def _digest(endpoint: str) -> str:
    return hashlib.sha256(endpoint.encode()).hexdigest()
