from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from accounts.refusals import not_found
from game.models import Room, Seat
from game.rules import calendar
from leaderboard.models import Group, Membership
from leaderboard.rules.boards import shared_ranks
from leaderboard.rules.monthly import Scorecard, scorecard
from leaderboard.selectors.results import Variant, daily_results
from leaderboard.selectors.statistics import today_of

# Whoever opened a room needs a moment to get into it.
ROOM_GRACE = timedelta(minutes=5)


class Member(NamedTuple):
    id: UUID
    name: str
    timezone: str


@dataclass(eq=False)
class Circle:
    """A group as it is now. The members are in the order in which they joined."""

    group: Group
    members: dict[UUID, Member]
    room_path: str | None = None


@dataclass
class MonthlyLine:
    rank: int
    player: Player
    card: Scorecard


def groups_of(player: Player) -> QuerySet[Group]:
    own = Membership.objects.filter(player=player.id).values("group")
    return Group.objects.filter(id__in=own).annotate(size=Count("memberships")).order_by("name", "created_at")


def own_group(player: Player, group_id: UUID) -> Group:
    """To someone who is not a member, a group looks the same as none."""
    return _found(Group.objects.filter(id=group_id, memberships__player=player.id))


def inviting_group(invitation: str) -> Group:
    return _found(Group.objects.filter(invitation=invitation))


def memberships_of(group: Group) -> list[Membership]:
    """The owner's comes first."""
    return list(group.memberships.select_related("player"))


def circles(group_ids: Iterable[Any]) -> dict[UUID, Circle]:
    """In two queries at most, and with no model made for each member."""
    fields = ("name", "edition", "language", "room_id", "created_at", "zone")
    rows = Membership.objects.filter(group__in=group_ids).values_list(
        "group", "player", "player__name", "player__timezone", *(f"group__{field}" for field in fields)
    )
    found: dict[UUID, Circle] = {}
    for group_id, player_id, name, zone, *values in rows:
        if group_id not in found:
            found[group_id] = Circle(Group(id=group_id, **dict(zip(fields, values, strict=True))), {})
        found[group_id].members[player_id] = Member(player_id, name, zone)
    for group, room in open_rooms_of([circle.group for circle in found.values()]).items():
        found[group.id].room_path = room.path
    return found


def open_room_of(group: Group) -> Room | None:
    return open_rooms_of([group]).get(group)


def open_rooms_of(groups: Collection[Group]) -> dict[Group, Room]:
    """Each group's latest room, while a person is in it and others can still come in."""
    room_ids = [group.room_id for group in groups if group.room_id]
    if not room_ids:
        return {}
    people = Seat.objects.filter(room=OuterRef("id"), gone=False, name__gt="", bot="")
    in_use = Exists(people) | Q(created_at__gt=timezone.now() - ROOM_GRACE)
    rooms = Room.objects.filter(in_use, locked=False).in_bulk(room_ids)
    return {group: rooms[group.room_id] for group in groups if group.room_id in rooms}


def monthly_lines(
    members: list[Player], variant: Variant, days: list[date], founded_at: datetime | None = None
) -> list[MonthlyLine]:
    results = daily_results([member.id for member in members], variant, days)
    cards = {
        member: scorecard(
            variant.edition,
            results[member.id, variant],
            days,
            today_of(member, variant.edition),
            calendar.today(variant.edition, member.timezone, founded_at) if founded_at else date.min,
        )
        for member in members
    }
    ordered = sorted(members, key=lambda member: cards[member].order)
    ranks = shared_ranks(cards[member].order for member in ordered)
    return [MonthlyLine(rank, member, cards[member]) for rank, member in zip(ranks, ordered, strict=True)]


def _found(groups: QuerySet[Group]) -> Group:
    try:
        return groups.get()
    except Group.DoesNotExist:
        raise not_found() from None
