"""How today's daily is going in each of a player's groups, in three queries at most."""

from dataclasses import dataclass, replace
from uuid import UUID

from accounts.models import Player
from game.models import Room
from leaderboard.models import Group, Membership
from leaderboard.selectors.grids import Grid, daily_grids, ranked_grids
from leaderboard.selectors.groups import open_rooms_of
from leaderboard.selectors.results import Variant
from leaderboard.selectors.statistics import today_of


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


def groups_today(viewer: Player, variant: Variant) -> list[GroupToday]:
    """On the viewer's day. No grid has letters."""
    own = Membership.objects.filter(player=viewer.id).values("group")
    members: dict[Group, dict[UUID, Player]] = {}
    for membership in Membership.objects.filter(group__in=own).select_related("group", "player"):
        members.setdefault(membership.group, {})[membership.player_id] = membership.player
    if not members:
        return []
    everyone = {player_id for players in members.values() for player_id in players}
    grids, _ = daily_grids(viewer, variant, today_of(viewer, variant.edition), everyone)
    rooms = open_rooms_of(members)
    return [
        _group_today(viewer, variant, group, members[group], grids, rooms.get(group))
        for group in sorted(members, key=lambda group: (group.name, group.created_at))
    ]


def _group_today(
    viewer: Player,
    variant: Variant,
    group: Group,
    members: dict[UUID, Player],
    grids: dict[UUID, Grid],
    room: Room | None,
) -> GroupToday:
    return GroupToday(
        name=group.name,
        path=f"{group.path}?{variant.query}",
        own_game=variant == Variant.named(group.edition, group.language),
        size=len(members),
        played=[
            MemberToday(member.name, member == viewer, rank, _without_letters(grid))
            for rank, member, grid in ranked_grids(members.values(), grids)
        ],
        awaited=[member.name for member in members.values() if member.id not in grids],
        race=room.path if room else None,
    )


def _without_letters(grid: Grid) -> Grid:
    return replace(grid, rows=[(None, marks) for marks in grid.marks])
