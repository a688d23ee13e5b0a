from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import MAX_NAME_LENGTH, Player
from core.prepared import prepared
from core.refusals import not_found
from game.models import Room, Seat
from game.rules import calendar
from game.rules.editions import EDITIONS, Edition
from leaderboard.models import MEMBER_NAME, Group, GroupRoom, Membership, PlayedDay
from leaderboard.rules.groups import (
    MISSED,
    TO_COME,
    TOO_EARLY,
    Member,
    group_streak,
    member_names,
    unplayed,
)
from leaderboard.rules.schedules import next_time
from leaderboard.statistics.results import Variant

# Whoever opened a room needs a moment to get into it.
ROOM_GRACE = timedelta(minutes=5)
MOST_OWNERS = 5
# A race night's room is on offer for this long after its time, even if it is empty.
NIGHT_GRACE = timedelta(minutes=30)


@dataclass(eq=False)
class Circle:
    """A group as it is now. The members are in the order in which they joined."""

    group: Group
    members: dict[UUID, Member]
    # Who may see them. In a class, that is its teachers, who are not among them.
    viewers: set[UUID]
    room_path: str | None = None


def groups_of(player: Player) -> QuerySet[Group]:
    own = Membership.objects.filter(player=player.id).values("group")
    size = Count("memberships", filter=Q(memberships__in=Membership.objects.active().filter(group__in=own)))
    return Group.objects.filter(id__in=own).annotate(size=size).order_by("name", "created_at")


def own_group(player: Player, group_id: UUID) -> Group:
    """To someone who is not a member, a group looks the same as none."""
    return _found(Group.objects.filter(id=group_id, memberships__player=player.id))


def inviting_group(invitation: str) -> Group:
    return _found(Group.objects.filter(invitation=invitation if invitation.isalnum() else ""))


def memberships_of(group: Group) -> list[Membership]:
    """Oldest first. Each player has the name that the group knows them by, so none is to be saved."""
    memberships = _with_players(group.id)
    names = member_names({each.player_id: each.nickname or each.player.name for each in memberships}, MAX_NAME_LENGTH)
    for each in memberships:
        each.group, each.player.name = group, names[each.player_id]
    return memberships


@prepared
def _with_players(group_id: UUID) -> QuerySet[Membership]:
    return Membership.objects.active().filter(group=group_id).select_related("player")


def circles(group_ids: Iterable[Any]) -> dict[UUID, Circle]:
    """In two queries at most, and with no model made for each member."""
    fields = ["name", "edition", "language", "room_id", "created_at", "zone", "days", "is_class", "fair_since"]
    fields += ["night_weekday", "night_time"]
    memberships = Membership.objects.active().filter(group__in=group_ids)
    rows = memberships.values_list(
        "group",
        "player",
        MEMBER_NAME,
        "player__timezone",
        "joined_at",
        "is_owner",
        *(f"group__{field}" for field in fields),
    )
    found: dict[UUID, Circle] = {}
    for group_id, player_id, name, zone, joined_at, is_owner, *values in rows:
        if group_id not in found:
            found[group_id] = Circle(Group(id=group_id, **dict(zip(fields, values, strict=True))), {}, set())
        circle = found[group_id]
        if is_owner or not circle.group.is_class:
            circle.viewers.add(player_id)
        if not (is_owner and circle.group.is_class):
            circle.members[player_id] = Member(player_id, name, zone, joined_at)
    for members in (circle.members for circle in found.values()):
        names = member_names({key: member.name for key, member in members.items()}, MAX_NAME_LENGTH)
        members.update({key: members[key]._replace(name=name) for key, name in names.items()})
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
    awaited = GroupRoom.objects.filter(room=OuterRef("id"), night_at__gt=timezone.now() - NIGHT_GRACE)
    in_use = Exists(people) | Exists(awaited) | Q(created_at__gt=timezone.now() - ROOM_GRACE)
    rooms = Room.objects.filter(in_use, locked=False).in_bulk(room_ids)
    return {group: rooms[group.room_id] for group in groups if group.room_id in rooms}


def absentees(circle: Circle, edition: Edition, day: date, begun: Collection[UUID]) -> dict[str, list[str]]:
    """Name those who have not begun a day's daily, under what the group's table says of them on their own clocks."""
    names: dict[str, list[str]] = {TO_COME: [], MISSED: [], TOO_EARLY: []}
    now = timezone.now()
    for member in circle.members.values():
        if member.id not in begun:
            today, joined = (calendar.today(edition, member.timezone, moment) for moment in (now, member.joined_at))
            names[unplayed(day, today, joined)].append(member.name)
    return names if day.isoweekday() in circle.group.days else {outcome: [] for outcome in names}


def owners_of(group: Group) -> list[UUID]:
    first = list(group.memberships.active().order_by("-is_owner", "id").values_list("player", "is_owner")[:MOST_OWNERS])
    marked = [player_id for player_id, is_owner in first if is_owner]
    return marked if marked or group.is_class else [player_id for player_id, _ in first[:1]]


def is_pupil(player: Player, group: Group) -> bool:
    """Of a member."""
    return group.is_class and player.id not in owners_of(group)


def variant_of(group: Group) -> Variant:
    return Variant.named(group.edition, group.language)


def members_of(group: Group) -> list[Member]:
    return list(next((circle.members for circle in circles([group.id]).values()), {}).values())


def day_of(group: Group) -> date:
    """Return the day of its daily that is current on its own clock."""
    return calendar.today(EDITIONS[group.edition], group.zone, timezone.now())


def streaks_of(groups: Collection[Group]) -> dict[UUID, int]:
    won = defaultdict(set)
    for group_id, day in PlayedDay.objects.filter(group__in=groups, won=True).values_list("group", "day"):
        won[group_id].add(day)
    return {group.id: group_streak(won[group.id], group.days, day_of(group)) for group in groups}


def night_of(group: Group) -> datetime | None:
    """Return when its next race night begins."""
    if group.night_weekday is None or group.night_time is None:
        return None
    return next_time(timezone.now(), group.zone, group.night_time, [group.night_weekday])


def _found(groups: QuerySet[Group]) -> Group:
    try:
        return groups.get()
    except Group.DoesNotExist:
        raise not_found() from None


def first_day(group: Group, edition: Edition) -> date:
    """The same for every member, whoever owns the group and wherever they go."""
    return calendar.today(edition, group.zone, group.created_at)
