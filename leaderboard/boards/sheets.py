"""What a live page shows, read for any number of viewers in the same few queries."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import chain
from typing import Any, ClassVar, NamedTuple
from uuid import UUID

from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from leaderboard.boards.grids import DailyGames
from leaderboard.boards.queries import Line, further_down, top_lines
from leaderboard.rules.boards import POINTS_LEADERBOARDS, Leaderboard, period_start
from leaderboard.statistics.forms import variant_context
from leaderboard.statistics.queries import today_of
from leaderboard.statistics.results import Variant


@dataclass(eq=False)
class Sheet:
    """What many viewers see alike. Two that say the same are equal, so what is made from one serves for both."""

    variant: Variant
    day: date
    letters: bool

    template: ClassVar[str]

    def context(self, origin: str) -> dict[str, Any]:
        raise NotImplementedError

    def players(self) -> list[UUID]:
        """Return those who have a part of their own, in the order in which it is drawn."""
        raise NotImplementedError

    @cached_property
    def _content(self) -> str:
        return repr(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sheet) and self._content == other._content

    def __hash__(self) -> int:
        return hash(self._content)


@dataclass(eq=False)
class PublicSheet(Sheet):
    lines: list[Line]

    template = "leaderboard/parts/board.html"

    def context(self, origin: str) -> dict[str, Any]:
        return heading_context(self.variant, Leaderboard.TODAY, self.day) | {
            "lines": self.lines,
            "letters": self.letters,
        }

    def players(self) -> list[UUID]:
        return [line.player_id for line in self.lines]


class Sight(NamedTuple):
    sheet: Sheet
    # The viewer's own, where it is not on the sheet.
    own_line: Line | None = None


@dataclass(frozen=True, eq=False)
class Watch:
    """Who is looking at what."""

    viewer: Player
    variant: Variant

    @classmethod
    def read(cls, watches: list[Any]) -> Iterator[tuple["Watch", Sight]]:
        """Read for many watches of this class. This one is of today's public leaderboard."""
        by_daily = defaultdict(list)
        for watch in watches:
            by_daily[watch.variant, today_of(watch.viewer, watch.variant.edition)].append(watch)
        for daily, of_daily in by_daily.items():
            yield from _public_sights(*daily, of_daily)


def sights(watches: Collection[Watch]) -> dict[Watch, Sight]:
    """A watch on something that its viewer may not see gets none."""
    kinds = {type(watch) for watch in watches}
    return dict(chain.from_iterable(kind.read([each for each in watches if type(each) is kind]) for kind in kinds))


def _public_sights(variant: Variant, day: date, watches: list[Watch]) -> Iterator[tuple[Watch, Sight]]:
    top = top_lines(variant, Leaderboard.TODAY, day)
    own_lines = further_down([watch.viewer for watch in watches], top, variant, Leaderboard.TODAY, day)
    games = DailyGames(variant, day, {watch.viewer.id for watch in watches} | {line.player_id for line in top})
    sheets: dict[bool, Sheet] = {}
    for watch in watches:
        letters, own_line = games.shows_letters_to(watch.viewer.id), own_lines.get(watch.viewer.id)
        if letters not in sheets:
            grids = games.grids([line.player_id for line in top], letters)
            lines = [replace(line, grid=grids.get(line.player_id)) for line in top]
            sheets[letters] = PublicSheet(variant, day, letters, lines)
        if own_line:
            own_line.grid = games.grids([own_line.player_id], letters).get(own_line.player_id)
        yield watch, Sight(sheets[letters], own_line)


TITLES = {
    Leaderboard.TODAY: _("Today"),
    Leaderboard.WEEK: _("This week"),
    Leaderboard.MONTH: _("This month"),
    Leaderboard.ALL_TIME: _("All time"),
    Leaderboard.STREAKS: _("Streaks"),
    Leaderboard.RACES: _("Race wins"),
    Leaderboard.RATING: _("Rating"),
}
RANKINGS = {
    Leaderboard.TODAY: _("Ranked by points on today's word."),
    Leaderboard.WEEK: _("Ranked by points from the daily words since Monday."),
    Leaderboard.MONTH: _("Ranked by points from this month's daily words."),
    Leaderboard.ALL_TIME: _("Ranked by points from all daily words, each played on its day."),
    Leaderboard.STREAKS: _("Ranked by daily words won in a row, with no days off, for those who count their streak."),
    Leaderboard.RACES: _("Ranked by rounds won against people. Sprints, archive games and challenges don't count."),
    Leaderboard.RATING: _("Ranked by rating, which only matches move. You're on it after ten of them."),
}


def heading_context(variant: Variant, leaderboard: Leaderboard, today: date) -> dict[str, Any]:
    return variant_context(variant) | {
        "board": leaderboard,
        "boards": TITLES,
        "board_title": TITLES[leaderboard],
        "ranking": RANKINGS[leaderboard],
        "in_points": leaderboard in POINTS_LEADERBOARDS,
        "today": today,
        "period": period_start(leaderboard, today),
    }
