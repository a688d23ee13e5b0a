"""Who may see a puzzle's answer, and other people's letters on it."""

from datetime import datetime

from game.models import Game, Puzzle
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
