"""How many of a round's words each viewer in a room may see, by the rules of `games.sight`."""

from datetime import datetime
from uuid import UUID

from game.games.sight import is_current_daily, sees_letters
from game.models import Game, Puzzle
from game.rooms.records import RoomRecord


def stages_seen(record: RoomRecord, seat_id: UUID) -> int:
    """On how many of the round's words, which are finished in order, someone in a room may see letters."""
    round = record.room.round
    if round is None:
        return 0
    games: list[Game | None] = [entry.game for entry in record.stages.get(seat_id, [])] or [record.games.get(seat_id)]
    return sum(sees_letters(game, round_over=round.ended_at is not None) for game in games)


def stages_on_screen(record: RoomRecord, seat_id: UUID, now: datetime) -> int:
    """`stages_seen`, for a big screen. A whole hall sees it, so its own player's right is not enough."""
    round = record.room.round
    if round is None or round.ended_at is None or round.later_words or is_current_daily(round.puzzle, now):
        return 0
    return stages_seen(record, seat_id)


def stages_heard(record: RoomRecord, seat_id: UUID, seen: int) -> int:
    """Return how many of the round's words a speaker may know, and still be heard by a viewer who sees `seen`."""
    round, game = record.room.round, record.games.get(seat_id)
    # Once a run has ended, only a word that was begun is left to spoil.
    if round and round.ended_at and round.puzzle.kind == Puzzle.Kind.RUN:
        return seen if game and game.begun_at and not game.finished else round.rules.stages
    return seen
