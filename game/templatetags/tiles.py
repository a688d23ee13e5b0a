from itertools import zip_longest
from typing import Any

from django import template
from django.utils.translation import pgettext_lazy

from game.packs.reports import Attempt, attempt_snapshot
from game.rules.marks import ABSENT, CORRECT, PRESENT, marks as marks_for, solving_rows

register = template.Library()

_SPOKEN = {
    CORRECT: pgettext_lazy("mark", "correct"),
    PRESENT: pgettext_lazy("mark", "elsewhere"),
    ABSENT: pgettext_lazy("mark", "absent"),
}


@register.inclusion_tag("parts/tile_row.html")
def tile_row(word: str | None, marks: str = "") -> dict[str, Any]:
    """A row of tiles. The word may be hidden (None), and `-` in `marks` leaves a tile unmarked."""
    tiles = [(letter.upper(), mark.strip("-")) for letter, mark in zip_longest(word or "", marks, fillvalue="")]
    spoken = ", ".join(f"{letter} {_SPOKEN.get(mark, '')}".strip() for letter, mark in tiles)
    return {"tiles": tiles, "spoken": spoken}


@register.inclusion_tag("parts/tile_row.html")
def sample_row(word: str, answer: str) -> dict[str, Any]:
    return tile_row(word, marks_for(word, answer))


@register.inclusion_tag("parts/rows.html")
def board_rows(rows: list[dict[str, Any]]) -> dict[str, Any]:
    """A small board. Several grids are one tile each, with the row that solved it."""
    solved = solving_rows([row["marks"] for row in rows])
    return {"solved": solved} if len(solved) > 1 else {"rows": rows}


@register.inclusion_tag("game/packs/board.html")
def played_board(attempt: Attempt) -> dict[str, Any]:
    """With its word and its letters, for someone who may see them."""
    return attempt_snapshot(attempt) | {"max_guesses": attempt.game.puzzle.max_guesses}
