"""Removing players. Deleting a user comes here too, through `receivers`."""

from datetime import timedelta
from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from accounts.signals import deletion_preparing, players_deleting

# A year even when it is a leap year, and `seen_at` is up to a day behind.
LONGEST_IDLE = timedelta(days=367)
# Small, so that play on SQLite never waits long for its turn to write.
BATCH_SIZE = 200


@transaction.atomic
def delete_players(player_ids: list[UUID]) -> None:
    players_deleting.send(Player, player_ids=player_ids)
    Player.objects.filter(id__in=player_ids).delete()


def delete_account(user: User) -> None:
    """Call it outside any transaction, so that a long history is let go of in short turns."""
    deletion_preparing.send(Player, player_ids=list(Player.objects.filter(user=user).values_list("id", flat=True)))
    User.objects.filter(id=user.id).delete()


def remove_idle_guests() -> int:
    idle = Player.objects.filter(user=None, seen_at__lt=timezone.now() - LONGEST_IDLE)
    removed = 0
    while batch := list(idle.values_list("id", flat=True)[:BATCH_SIZE]):
        deletion_preparing.send(Player, player_ids=batch)
        delete_players(batch)
        removed += len(batch)
    return removed
