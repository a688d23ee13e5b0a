"""Removing what nobody can come back to. Games, puzzles and the results of rounds are kept for ever."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.identity.visitors import GUEST_COOKIE_AGE
from accounts.models import MoveCode, Player
from accounts.signin.wrong_tries import forget_old_tries
from game.models import Room, Seat

BATCH = 200


def clean_up() -> dict[str, int]:
    """Remove one batch of each kind, and say how many went."""
    forget_old_tries()
    if (old_codes := MoveCode.objects.filter(expires_at__lte=timezone.now())).exists():
        old_codes.delete()
    return {
        "rooms": _remove(_abandoned_rooms()),
        "sessions": _remove(Session.objects.filter(expire_date__lt=timezone.now())),
        "guests": _remove(_empty_guests()),
    }


def _abandoned_rooms() -> QuerySet[Room]:
    long_ago = timezone.now() - timedelta(days=settings.KEEP_ROOMS_DAYS)
    recent = Seat.objects.filter(
        Q(left_at=None) | Q(left_at__gte=long_ago) | Q(gone=False), room=OuterRef("pk"), bot=""
    )
    return Room.objects.filter(~Exists(recent), created_at__lt=long_ago)


def _empty_guests() -> QuerySet[Player]:
    """Unseen for as long as a cookie lasts, and with no game, seat or anything else to their name."""
    guests = Player.objects.filter(user=None, seen_at__lt=timezone.now() - GUEST_COOKIE_AGE)
    for relation in Player._meta.get_fields(include_hidden=True):
        if relation.auto_created and (relation.one_to_many or relation.one_to_one):
            reverse: Any = relation
            owned = reverse.related_model._base_manager.filter(**{reverse.field.name: OuterRef("pk")})
            guests = guests.filter(~Exists(owned))
    return guests


def _remove(rows: QuerySet[Any]) -> int:
    if not rows.exists():
        return 0
    with transaction.atomic():
        locked = list(rows.select_for_update(skip_locked=True).values_list("pk", flat=True)[:BATCH])
        # Asked again under the lock, because someone may just have come back.
        return rows.filter(pk__in=locked).delete()[1].get(rows.model._meta.label, 0)
