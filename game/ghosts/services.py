"""Telling a player how friends did against a game that they sent."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.dispatch import receiver

from accounts import signals
from accounts.data.downloading import BATCH
from accounts.models import Player
from game.models import Game
from game.models.games import GhostRace as GhostRace


def note_ghost_race(ghost_id: UUID, game: Game) -> None:
    """Only a game that is not yet over: its player has just been told that the sender will see it."""
    ghost = Game.objects.filter(id=ghost_id, puzzle=game.puzzle_id).exclude(player=game.player_id).first()
    if ghost and ghost.finished and not game.finished:
        GhostRace.objects.get_or_create(ghost=ghost, game=game)


def races_against(player: Player) -> QuerySet[GhostRace]:
    """Return those that friends have finished, newest first."""
    races = GhostRace.objects.filter(
        ghost__player=player.id, game__finished_at__isnull=False, game__player__isnull=False
    )
    races = races.exclude(game__player=player.id).select_related("ghost__puzzle", "game__puzzle", "game__player")
    return races.order_by("-game__finished_at")


@receiver(signals.player_exporting)
def export(player: Player, **_: Any) -> dict[str, Any]:
    return {"ghost_races": GhostRace.objects.filter(game__player=player.id).values("game", "ghost").iterator(BATCH)}
