"""Who may see a puzzle's answer, and other people's letters on it."""

from datetime import datetime
from uuid import UUID

from game.models import Game, Puzzle
from game.rooms.queries import RoomRecord
from game.rules.calendar import current_days


def sees_letters(own_game: Game | None, *, round_over: bool) -> bool:
    """Whether the player whose game this is may see the puzzle's answer and other people's letters."""
    return own_game is not None and (own_game.finished or (round_over and own_game.shown))


def may_be_shown(puzzle: Puzzle, own_game: Game | None, now: datetime) -> bool:
    """Whether someone may be given the answer of an ended round without finishing its puzzle."""
    if puzzle.kind == Puzzle.Kind.RUN or is_current_daily(puzzle, now):
        return False
    return own_game is None or not (own_game.begun_at or own_game.entries.exists())


def is_current_daily(puzzle: Puzzle, now: datetime) -> bool:
    return puzzle.day is not None and puzzle.day >= current_days(puzzle.rules, now)[0]


def boards_seen(record: RoomRecord, seat_id: UUID) -> int:
    """On how many of the round's words, which are finished in order, someone in a room may see letters."""
    round = record.room.round
    if round is None:
        return 0
    games: list[Game | None] = [entry.game for entry in record.boards.get(seat_id, [])] or [record.games.get(seat_id)]
    return sum(sees_letters(game, round_over=round.ended_at is not None) for game in games)


def boards_on_screen(record: RoomRecord, seat_id: UUID, now: datetime) -> int:
    """`boards_seen`, for a big screen. A whole hall sees it, so its own player's right is not enough."""
    round = record.room.round
    if round is None or round.ended_at is None or round.later_words or is_current_daily(round.puzzle, now):
        return 0
    return boards_seen(record, seat_id)


def boards_heard(record: RoomRecord, seat_id: UUID, seen: int) -> int:
    """Return how many of the round's words a speaker may know, and still be heard by a viewer who sees `seen`."""
    round, game = record.room.round, record.games.get(seat_id)
    # Once a run has ended, only a word that was begun is left to spoil.
    if round and round.ended_at and round.puzzle.kind == Puzzle.Kind.RUN:
        return seen if game and game.begun_at and not game.finished else round.rules.boards
    return seen
