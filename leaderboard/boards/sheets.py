"""One daily's results, on the public board or in a group, read for any number of viewers in the same few queries."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from accounts.models import Player
from leaderboard.boards.grids import DailyGames, Grid, ranked_grids
from leaderboard.boards.queries import Line, further_down, top_lines
from leaderboard.groups.queries import Circle, Member, absentees, circles
from leaderboard.groups.tables import first_day
from leaderboard.rules.boards import Board
from leaderboard.rules.monthly import MISSED, TO_COME
from leaderboard.statistics.queries import today_of
from leaderboard.statistics.results import Variant


@dataclass(eq=False)
class Sheet:
    """What many viewers see alike. Two that say the same are equal, so what is made from one serves for both."""

    variant: Variant
    day: date
    letters: bool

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


class Sight(NamedTuple):
    sheet: Sheet
    # The viewer's own, where it is not on the sheet.
    own_line: Line | None = None


@dataclass(frozen=True, eq=False)
class Watch:
    """Who is looking at what."""

    viewer: Player
    variant: Variant
    # None for the public board.
    group_id: UUID | None = None
    # None for the viewer's today, whenever that is.
    day: date | None = None


def sights(watches: Collection[Watch]) -> dict[Watch, Sight]:
    """A watch on a group that its viewer is not in gets none."""
    group_ids = {watch.group_id for watch in watches if watch.group_id}
    groups = circles(group_ids) if group_ids else {}
    public: defaultdict[tuple[Variant, date], list[Watch]] = defaultdict(list)
    private: defaultdict[tuple[Variant, date], list[tuple[Watch, Circle, date]]] = defaultdict(list)
    for watch in watches:
        today = today_of(watch.viewer, watch.variant.edition)
        if watch.group_id is None:
            public[watch.variant, today].append(watch)
        elif (circle := groups.get(watch.group_id)) and watch.viewer.id in circle.members:
            private[watch.variant, watch.day or today].append((watch, circle, today))
    found: dict[Watch, Sight] = {}
    for daily, of_board in public.items():
        found.update(_public_sights(*daily, of_board))
    for daily, of_groups in private.items():
        found.update(_group_sights(*daily, of_groups))
    return found


def _public_sights(variant: Variant, day: date, watches: list[Watch]) -> Iterator[tuple[Watch, Sight]]:
    top = top_lines(variant, Board.TODAY, day)
    own_lines = further_down([watch.viewer for watch in watches], top, variant, Board.TODAY, day)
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


def _group_sights(
    variant: Variant, day: date, watches: list[tuple[Watch, Circle, date]]
) -> Iterator[tuple[Watch, Sight]]:
    watched = {circle for _watch, circle, _today in watches}
    games = DailyGames(variant, day, {member for circle in watched for member in circle.members})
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
