"""How today's daily is going in each of a player's groups, in four queries at most."""

from dataclasses import dataclass
from uuid import UUID

from accounts.models import Player
from game.models import Room
from leaderboard.models import Group
from leaderboard.selectors.grids import DailyGames, Grid, ranked_grids
from leaderboard.selectors.groups import Member, members_of, open_rooms_of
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
    return days_of(viewer, dict.fromkeys(joined_groups(viewer), variant))


def joined_groups(viewer: Player) -> list[Group]:
    groups = [] if viewer._state.adding else Group.objects.filter(memberships__player=viewer.id)
    return sorted(groups, key=lambda group: (group.name, group.created_at))


def days_of(viewer: Player, groups: dict[Group, Variant]) -> list[GroupToday]:
    """Each group on the game that is given for it."""
    if not groups:
        return []
    members, rooms = members_of(groups), open_rooms_of(groups)
    grids: dict[Variant, dict[UUID, Grid]] = {}
    for variant in set(groups.values()):
        everyone = {member for group in groups if groups[group] == variant for member in members[group.id]}
        grids[variant] = DailyGames(variant, today_of(viewer, variant.edition), everyone).grids(everyone, letters=False)
    return [
        _group_today(viewer, variant, group, members[group.id], grids[variant], rooms.get(group))
        for group, variant in groups.items()
    ]


def _group_today(
    viewer: Player,
    variant: Variant,
    group: Group,
    members: dict[UUID, Member],
    grids: dict[UUID, Grid],
    room: Room | None,
) -> GroupToday:
    return GroupToday(
        name=group.name,
        path=f"{group.path}?{variant.query}",
        own_game=variant == Variant.named(group.edition, group.language),
        size=len(members),
        played=[
            MemberToday(member.name, member.id == viewer.id, rank, grid)
            for rank, member, grid in ranked_grids(members.values(), grids)
        ],
        awaited=[member.name for member in members.values() if member.id not in grids],
        race=room.path if room else None,
    )
