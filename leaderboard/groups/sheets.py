"""A group's day, read for any number of viewers in the same few queries."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any
from uuid import UUID, uuid4

from django.utils.translation import ngettext

from accounts.identity.visitors import VisitorRequest
from game.models import Puzzle
from game.puzzles.sharing import puzzle_name
from game.rules import seeds
from game.rules.calendar import DAY
from leaderboard.boards.grids import DailyGames, Grid, ranked_grids
from leaderboard.boards.sheets import Sheet, Sight, Watch
from leaderboard.groups.queries import Circle, absentees, circles, first_day
from leaderboard.groups.tables import PeriodTable, period_table
from leaderboard.models import Group
from leaderboard.rules.groups import MISSED, TO_COME, Member
from leaderboard.rules.months import Month, Week
from leaderboard.statistics.forms import chosen_date, variant_context
from leaderboard.statistics.queries import today_of
from leaderboard.statistics.results import Variant


@dataclass(eq=False)
class GroupSheet(Sheet):
    group_id: UUID
    group_name: str
    founded: date
    today: date
    ranked: list[tuple[int | None, Member, Grid]]
    members: list[Member]
    # The names of those who have not begun, by whether their own clocks still allow it.
    awaited: list[str]
    missed: list[str]
    # Whether the viewer has begun this daily, and it still counts.
    resumable: bool
    room_path: str | None

    template = "leaderboard/parts/grids.html"

    def context(self, origin: str) -> dict[str, Any]:
        day, daily = self.day, daily_of(self.variant, self.day)
        return variant_context(self.variant) | {
            "group_id": self.group_id,
            "day": day,
            "days_ago": (self.today - day).days,
            "day_before": day - DAY if day > self.founded else None,
            "day_after": day + DAY if day < self.today else None,
            "daily": daily,
            "ranked": self.ranked,
            "awaited": self.awaited,
            "missed": self.missed,
            "resumable": self.resumable,
            "alone": len(self.members) <= 1,
            "letters": self.letters,
            "share": day_share(self.group_name, self.ranked, daily, origin),
            "open_room": self.room_path,
        }

    def players(self) -> list[UUID]:
        return [member.id for _rank, member, _grid in self.ranked]


@dataclass(frozen=True, eq=False)
class GroupWatch(Watch):
    group_id: UUID
    # None for the viewer's today, whenever that is.
    day: date | None = None

    @classmethod
    def read(cls, watches: list["GroupWatch"]) -> Iterator[tuple[Watch, Sight]]:
        groups, by_daily = circles({watch.group_id for watch in watches}), defaultdict(list)
        for watch in watches:
            if (circle := groups.get(watch.group_id)) and watch.viewer.id in circle.viewers:
                today = today_of(watch.viewer, watch.variant.edition)
                by_daily[watch.variant, watch.day or today].append((watch, circle, today))
        for daily, of_daily in by_daily.items():
            yield from _group_sights(*daily, of_daily)


def _group_sights(
    variant: Variant, day: date, watches: list[tuple[GroupWatch, Circle, date]]
) -> Iterator[tuple[Watch, Sight]]:
    watched = {circle for _watch, circle, _today in watches}
    games = DailyGames(variant, day, {each for circle in watched for each in (*circle.members, *circle.viewers)})
    sheets: dict[tuple[UUID, date, bool, bool], Sheet] = {}
    for watch, circle, today in watches:
        letters, group = games.shows_letters_to(watch.viewer.id), circle.group
        resumable = games.is_live(watch.viewer.id)
        if (alike := (group.id, today, letters, resumable)) not in sheets:
            grids = games.grids(circle.members, letters)
            absent = absentees(circle, variant.edition, day, grids)
            sheets[alike] = GroupSheet(
                variant,
                day,
                letters,
                group_id=group.id,
                group_name=group.name,
                founded=first_day(group, variant.edition),
                today=today,
                ranked=ranked_grids(circle.members.values(), grids),
                members=list(circle.members.values()),
                awaited=absent[TO_COME],
                missed=absent[MISSED],
                resumable=resumable,
                room_path=circle.room_path,
            )
        yield watch, Sight(sheets[alike])


MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def daily_of(variant: Variant, day: date) -> Puzzle:
    """Enough of it to name it and link to it, whether or not it has been drawn."""
    key = seeds.daily_key(variant.edition, variant.language, day)
    return Puzzle(key=key, edition=variant.edition.slug, language=variant.language, day=day)


def day_share(name: str, ranked: list[tuple[int | None, Member, Grid]], daily: Puzzle, origin: str) -> str:
    """Empty until somebody has finished."""
    lines = [_line(rank, member.name, grid) for rank, member, grid in ranked if grid.status != "playing"]
    return "\n".join([f"{name} · {puzzle_name(daily)}", *lines, origin + daily.path]) if lines else ""


def _line(rank: int | None, name: str, grid: Grid) -> str:
    line = f"{MEDALS.get(rank, f'{rank}.') if rank else '▫️'} {name} {grid.score}"
    hints = ngettext("%(count)d hint", "%(count)d hints", grid.hints) % {"count": grid.hints}
    return f"{line} · {hints}" if grid.hints else line


@dataclass(eq=False)
class TableSheet(Sheet):
    group_path: str
    table: PeriodTable

    template = "leaderboard/parts/table.html"

    def context(self, origin: str) -> dict[str, Any]:
        return variant_context(self.variant) | {"group": {"path": self.group_path}, "table": self.table}

    def players(self) -> list[UUID]:
        return [line.player_id or uuid4() for line in self.table.lines]


@dataclass(frozen=True, eq=False)
class TableWatch(Watch):
    group_id: UUID
    kind: type[Month]
    # A day of the period. None for the viewer's today, whenever that is.
    day: date | None = None

    @classmethod
    def read(cls, watches: list["TableWatch"]) -> Iterator[tuple[Watch, Sight]]:
        groups, sheets = circles({watch.group_id for watch in watches}), {}
        for watch in watches:
            if (circle := groups.get(watch.group_id)) and watch.viewer.id in circle.viewers:
                group, variant = circle.group, watch.variant
                founded = first_day(group, variant.edition)
                # A member whose clock is behind the group's may not have reached the first day yet.
                today = max(founded, today_of(watch.viewer, variant.edition))
                period = watch.kind.nearest(watch.day or today, founded, today)
                if (alike := (group.id, variant, period)) not in sheets:
                    table = period_table(group, list(circle.members.values()), variant, period)
                    sheets[alike] = TableSheet(variant, today, False, group.path, table)
                yield watch, Sight(sheets[alike])


def table_watch(request: VisitorRequest, group: Group, variant: Variant, period: str) -> TableWatch:
    """`period` is `week` or `month`, and the request may name one under that name."""
    kind, form = (Week, "%Y-%m-%d") if period == "week" else (Month, "%Y-%m")
    return TableWatch(request.visitor.player, variant, group.id, kind, chosen_date(request, period, form))
