"""How today's daily is going in each of a player's groups, in four queries at most."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet

from accounts.models import Player
from core.prepared import prepared
from leaderboard.boards.grids import DailyGames, Grid, ranked_grids
from leaderboard.groups.queries import Circle, absentees, circles, night_of, streaks_of
from leaderboard.models import Membership
from leaderboard.rules.groups import TO_COME
from leaderboard.statistics.queries import today_of
from leaderboard.statistics.results import Variant


@dataclass
class MemberToday:
    name: str
    you: bool
    # None unless they have solved it.
    rank: int | None
    grid: Grid


@dataclass
class GroupToday:
    name: str
    path: str
    # Whether this is the game that the group's pages open on.
    own_game: bool
    size: int
    # Best first, and last those who are still playing.
    played: list[MemberToday]
    awaited: list[str]
    race: str | None
    streak: int
    is_playing_day: bool
    night: datetime | None


def groups_today(viewer: Player, variant: Variant) -> list[GroupToday]:
    """On the viewer's day. No grid has letters."""
    return days_of(viewer, dict.fromkeys(circles_of(viewer), variant))


def circles_of(viewer: Player) -> list[Circle]:
    if viewer._state.adding or not (joined := _groups_joined(viewer.id)):
        return []
    found = circles([group_id for (group_id,) in joined])
    return sorted(
        (each for each in found.values() if viewer.id in each.viewers),
        key=lambda circle: (circle.group.name, circle.group.created_at),
    )


@prepared
def _groups_joined(player_id: UUID) -> QuerySet[Membership, tuple[UUID]]:
    return Membership.objects.filter(player=player_id).values_list("group")


def days_of(viewer: Player, games: dict[Circle, Variant]) -> list[GroupToday]:
    """Each group on the game that is given for it."""
    grids: dict[Variant, dict[UUID, Grid]] = {}
    for variant in set(games.values()):
        everyone = {member for circle in games if games[circle] == variant for member in circle.members}
        grids[variant] = DailyGames(variant, today_of(viewer, variant.edition), everyone).grids(everyone, letters=False)
    streaks = streaks_of([circle.group for circle in games]) if games else {}
    return [
        _group_today(viewer, variant, circle, grids[variant], streaks[circle.group.id])
        for circle, variant in games.items()
    ]


def _group_today(viewer: Player, variant: Variant, circle: Circle, grids: dict[UUID, Grid], streak: int) -> GroupToday:
    group, members = circle.group, circle.members.values()
    return GroupToday(
        name=group.name,
        path=f"{group.path}?{variant.query}",
        own_game=variant == Variant.named(group.edition, group.language),
        size=len(members),
        played=[
            MemberToday(member.name, member.id == viewer.id, rank, grid)
            for rank, member, grid in ranked_grids(members, grids)
        ],
        awaited=absentees(circle, variant.edition, today_of(viewer, variant.edition), grids)[TO_COME],
        race=circle.room_path,
        streak=streak,
        is_playing_day=today_of(viewer, variant.edition).isoweekday() in group.days,
        night=night_of(group),
    )
