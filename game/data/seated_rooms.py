"""Changing every room that a player has a seat in. There can be thousands, and nearly all of them stand empty."""

from collections.abc import Iterator

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from game.models import Room, Seat
from game.versions import lock_for_change


def lock_rooms_of(seats: QuerySet[Seat]) -> QuerySet[Room]:
    """Lock these seats' rooms and raise their versions, so that the seats can be changed all at once."""
    rooms = Room.objects.filter(id__in=seats.values("room"))
    list(rooms.select_for_update(no_key=True).order_by("id").values_list("id"))
    rooms.update(version=F("version") + 1)
    return rooms


def in_use() -> Q:
    """Match the rooms that have a person in them or a round going on."""
    people = Seat.objects.filter(room=OuterRef("id"), gone=False, bot="")
    return Q(Exists(people)) | Q(round__isnull=False, round__ended_at=None)


def left_behind(seats: QuerySet[Seat]) -> QuerySet[Seat]:
    """Keep the seats whose rooms are not in use."""
    return seats.filter(Exists(Room.objects.filter(~in_use(), id=OuterRef("room"))))


def one_by_one(locked: QuerySet[Room]) -> Iterator[Room]:
    """Give each room as it is at its turn, and have its screens told at the commit."""
    for room_id in list(locked.order_by("id").values_list("id", flat=True)):
        yield lock_for_change(room_id)
