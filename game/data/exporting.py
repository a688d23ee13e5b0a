"""A player's games, races and seats, for the download of their data."""

from datetime import UTC, datetime
from typing import Any

from django.conf import settings
from django.dispatch import receiver

from accounts import signals
from accounts.data.downloading import BATCH
from accounts.models import Player
from game.games.snapshots import game_snapshot
from game.models import Entry, Game, Seat


@receiver(signals.player_exporting)
def export(player: Player, **_: Any) -> dict[str, Any]:
    """What can grow long is read only as it is written out."""
    origin = settings.PUBLIC_ORIGIN
    games = Game.objects.filter(player=player.id).select_related("puzzle").order_by("opened_at")
    entries = Entry.objects.filter(game__player=player.id).select_related("round__series").order_by("round__starts_at")
    seats = Seat.objects.filter(player=player.id).select_related("room").order_by("present_since")
    return {
        "games": (_game(game, origin) for game in games.iterator(BATCH)),
        "races": (_race(entry, origin) for entry in entries.iterator(BATCH)),
        "rooms": (
            {"url": origin + seat.room.path, "name": seat.name, "role": seat.role} for seat in seats.iterator(BATCH)
        ),
    }


def _game(game: Game, origin: str) -> dict[str, Any]:
    """Built on the snapshot, so that a download tells no answer that the board would not."""
    return game_snapshot(game, origin) | {
        "duplicate": game.duplicate,
        "played_as": game.played_as or None,
        "opened_at": game.opened_at,
        "begun_at": game.begun_at,
        "finished_at": game.finished_at,
        "guessed_at": [datetime.fromtimestamp(guess["at"], UTC) for guess in game.guesses],
    }


def _race(entry: Entry, origin: str) -> dict[str, Any]:
    return {
        "url": origin + entry.round.path,
        "game": entry.game_id,
        "started_at": entry.round.starts_at,
        "name": entry.name,
        "ranked": entry.ranked,
        "finished": entry.finished,
        "rank": entry.rank,
        "team": entry.team,
        "series": origin + entry.round.series.path if entry.round.series else None,
    }
