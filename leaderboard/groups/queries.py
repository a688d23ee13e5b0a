from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import MAX_NAME_LENGTH, Player
from core.refusals import not_found
from game.models import Room, Seat
from game.rules import calendar
from game.rules.editions import Edition
from game.rules.ranking import places
from leaderboard.models import Group, Membership
from leaderboard.rules.groups import (
    MISSED,
    TO_COME,
    TOO_EARLY,
    Member,
    Recap,
    Scorecard,
    loss_cost,
    member_names,
    recap,
    scorecard,
    unplayed,
)
from leaderboard.rules.months import Month, Week
from leaderboard.statistics.queries import today_of
from leaderboard.statistics.results import Variant, daily_results

# Whoever opened a room needs a moment to get into it.
ROOM_GRACE = timedelta(minutes=5)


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
    size = Count("memberships", filter=Q(memberships__in=Membership.objects.active().filter(group__in=own)))
    return Group.objects.filter(id__in=own).annotate(size=size).order_by("name", "created_at")


def own_group(player: Player, group_id: UUID) -> Group:
    """To someone who is not a member, a group looks the same as none."""
    return _found(Group.objects.filter(id=group_id, memberships__player=player.id))


def inviting_group(invitation: str) -> Group:
    return _found(Group.objects.filter(invitation=invitation))


def memberships_of(group: Group) -> list[Membership]:
    """The owner's comes first. Each player has the name that the group knows them by, so none is to be saved."""
    memberships = list(group.memberships.active().select_related("player"))
    names = member_names({each.player_id: each.player.name for each in memberships}, MAX_NAME_LENGTH)
    for each in memberships:
        each.player.name = names[each.player_id]
    return memberships


def circles(group_ids: Iterable[Any]) -> dict[UUID, Circle]:
    """In two queries at most, and with no model made for each member."""
    fields = ("name", "edition", "language", "room_id", "created_at", "zone")
    memberships = Membership.objects.active().filter(group__in=group_ids)
    rows = memberships.values_list(
        "group", "player", "player__name", "player__timezone", *(f"group__{field}" for field in fields)
    )
    found: dict[UUID, Circle] = {}
    for group_id, player_id, name, zone, *values in rows:
        if group_id not in found:
            found[group_id] = Circle(Group(id=group_id, **dict(zip(fields, values, strict=True))), {})
        found[group_id].members[player_id] = Member(player_id, name, zone)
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
    in_use = Exists(people) | Q(created_at__gt=timezone.now() - ROOM_GRACE)
    rooms = Room.objects.filter(in_use, locked=False).in_bulk(room_ids)
    return {group: rooms[group.room_id] for group in groups if group.room_id in rooms}


def monthly_lines(members: list[Player], variant: Variant, days: list[date], founded_at: datetime) -> list[MonthlyLine]:
    results = daily_results([member.id for member in members], variant, days)
    cards = {
        member: scorecard(
            variant.edition,
            results[member.id, variant],
            days,
            today_of(member, variant.edition),
            calendar.today(variant.edition, member.timezone, founded_at),
        )
        for member in members
    }
    ranks = places({member: card.order for member, card in cards.items()})
    return [MonthlyLine(ranks[member], member, cards[member]) for member in sorted(members, key=ranks.__getitem__)]


def absentees(circle: Circle, edition: Edition, day: date, begun: Collection[UUID]) -> dict[str, list[str]]:
    """Name those who have not begun a day's daily, under what the group's table says of them on their own clocks."""
    names: dict[str, list[str]] = {TO_COME: [], MISSED: [], TOO_EARLY: []}
    now, founded_at = timezone.now(), circle.group.created_at
    for member in circle.members.values():
        if member.id not in begun:
            today, founded = (calendar.today(edition, member.timezone, moment) for moment in (now, founded_at))
            names[unplayed(day, today, founded)].append(member.name)
    return names


def _found(groups: QuerySet[Group]) -> Group:
    try:
        return groups.get()
    except Group.DoesNotExist:
        raise not_found() from None


# For so many days a month's winner is news. After that, last week's is.
_DAYS_OF_MONTHS_GLORY = 3


@dataclass
class PeriodTable:
    period: Month
    lines: list[MonthlyLine]
    recap: Recap | None

    @property
    def is_week(self) -> bool:
        return isinstance(self.period, Week)


def first_day(group: Group, edition: Edition) -> date:
    """The same for every member, whoever owns the group and wherever they go."""
    return calendar.today(edition, group.zone, group.created_at)


def period_table(group: Group, members: list[Player], variant: Variant, period: Month) -> PeriodTable:
    days = period.days_in_range
    lines = monthly_lines(members, variant, days, group.created_at)
    over = all(today_of(member, variant.edition) > period.days[-1] for member in members)
    cards = [(line.player.name, line.card) for line in lines]
    return PeriodTable(period, lines, recap(cards, days, loss_cost(variant.edition), over=over))


def latest_table(group: Group, members: list[Player], variant: Variant, today: date) -> PeriodTable | None:
    """Of the period that has just ended, if the group was there for it."""
    kind, founded = Month if today.day <= _DAYS_OF_MONTHS_GLORY else Week, first_day(group, variant.edition)
    last_day = kind.nearest(today, founded, today).previous
    return period_table(group, members, variant, kind.nearest(last_day, founded, today)) if last_day else None
