"""What a stand-in host does to a room's people lasts only until the room's creator is back."""

from collections.abc import Iterable

from django.db.models import Q

from game.models import Room, Seat
from game.rooms.moderating import give_name


def note_creators_choice(room: Room, field: str) -> None:
    """Remember a field of the room before a stand-in changes it. The caller saves the room."""
    if room.has_stand_in:
        room.before_stand_in = {field: getattr(room, field)} | (room.before_stand_in or {})


def restore_creator(room: Room, creator: Seat, copies: Iterable[Seat]) -> list[Seat]:
    """Make the creator of a locked room its host again, and return the seats that this changed.

    `copies` are seats that the caller has read already, which are changed in place.
    """
    choices = room.before_stand_in or {}
    for field, value in choices.items():
        setattr(room, field, value)
    room.host, room.before_stand_in = creator, None
    room.save(update_fields=["host", "before_stand_in", *choices])

    by_id = {seat.id: seat for seat in copies}
    touched = room.seats.filter(Q(kicked_by_stand_in=True) | ~Q(name_before_stand_in=""))
    seats = [by_id.get(seat.id, seat) for seat in touched]
    for seat in seats:
        if seat.name_before_stand_in:
            give_name(seat, seat.name_before_stand_in)
            seat.renamed = False
        if seat.kicked_by_stand_in:
            seat.kicked = seat.kicked_by_stand_in = False
        seat.save(update_fields=["renamed", "kicked", "kicked_by_stand_in"])
    return seats
