"""A pack's or a challenge's results keep the name under which each game was played."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from django.db.models import Q, Subquery
from django.db.models.signals import pre_save
from django.dispatch import receiver

from accounts.models import Player
from game.models import Game


def keep_name(player: Player) -> None:
    """Write the player's stored name on the games that are reported under it. Call it before the name changes."""
    watched = Q(puzzle__pack__isnull=False) | Q(puzzle__setter__isnull=False)
    games = Game.objects.filter(watched, player=player.id, begun_at__isnull=False, played_as="")
    games.update(played_as=Subquery(Player.objects.filter(id=player.id).values("name")))


def forget_names(player_ids: Collection[UUID]) -> None:
    Game.objects.filter(player__in=player_ids).exclude(played_as="").update(played_as="")


@receiver(pre_save, sender=Player)
def keep_old_name(instance: Player, update_fields: frozenset[str] | None, **_: Any) -> None:
    if not instance._state.adding and (update_fields is None or "name" in update_fields):
        keep_name(instance)
