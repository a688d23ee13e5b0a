"""A group's day as a text for a chat. It has scores, and neither letters nor the invite link."""

from datetime import date

from django.utils.translation import ngettext

from game.models import Puzzle
from game.puzzles.sharing import puzzle_name
from game.rules import seeds
from leaderboard.boards.grids import Grid
from leaderboard.rules.members import Member
from leaderboard.statistics.results import Variant

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def daily_of(variant: Variant, day: date) -> Puzzle:
    """Enough of it to name it and link to it, whether or not it has been drawn."""
    key = seeds.daily_key(variant.edition, variant.language, day)
    return Puzzle(key=key, edition=variant.edition.slug, language=variant.language, day=day)


def day_share(name: str, ranked: list[tuple[int | None, Member, Grid]], daily: Puzzle, origin: str) -> str:
    """Empty until somebody has finished."""
    lines = [_line(rank, member.name, grid) for rank, member, grid in ranked if grid.status != "playing"]
    return "\n".join([f"{name} · {puzzle_name(daily)}", *lines, origin + daily.path]) if lines else ""


def _line(rank: int | None, name: str, grid: Grid) -> str:
    line = f"{_MEDALS.get(rank, f'{rank}.') if rank else '▫️'} {name} {grid.score}"
    hints = ngettext("%(count)d hint", "%(count)d hints", grid.hints) % {"count": grid.hints}
    return f"{line} · {hints}" if grid.hints else line
