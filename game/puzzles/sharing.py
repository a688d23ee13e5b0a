"""The texts that players paste to their friends. They hold marks, never letters."""

from functools import cache

from django.utils.translation import get_language, gettext as _, ngettext, override

from game import editions
from game.models import Game, Puzzle
from game.rules.marks import marks_of_rows
from game.rules.points import score, share_text
from wordlists.languages import DEFAULT


def game_name(puzzle: Puzzle) -> str:
    """The title of its edition, or of its pack."""
    return (puzzle.title or _("Pack")) if puzzle.from_pack else editions.title(puzzle.rules)


def puzzle_name(puzzle: Puzzle) -> str:
    if puzzle.from_pack:
        return f"{game_name(puzzle)} {puzzle.label}"
    language = "" if puzzle.language == DEFAULT else f" {puzzle.language.upper()}"
    return f"{game_name(puzzle)}{language} {puzzle.label}"


def game_share(game: Game, url: str, language: str | None) -> str:
    puzzle = game.puzzle
    result = score(won=game.won, guesses=len(game.guesses), max_guesses=puzzle.max_guesses, hard=game.hard)
    extras = _extras(len(game.hints), game.points if puzzle.rules.shares_points else None, language or get_language())
    rows = marks_of_rows(game.words, puzzle.answer)
    return share_text([f"{puzzle_name(puzzle)} {result}", *extras], rows, url)


@cache
def _extras(hints: int, points: int | None, language: str | None) -> tuple[str, ...]:
    """There are only a few, and switching language for each finished racer is slow."""
    with override(language):
        used = ngettext("%(count)d hint", "%(count)d hints", hints) % {"count": hints} if hints else ""
        scored = "" if points is None else _("%(points)d pts") % {"points": points}
    return tuple(part for part in (used, scored) if part)
