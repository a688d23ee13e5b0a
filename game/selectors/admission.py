"""Why someone may not be in a room, whether they are asking to join or are in it already."""

from core.refusals import Refusal
from game import refusals
from game.models import Room, Seat


def why_shut_out(room: Room, seat: Seat) -> Refusal | None:
    if room.closed:
        return refusals.room_closed()
    if seat.kicked:
        return refusals.kicked(by_stand_in=seat.kicked_by_stand_in and room.has_stand_in)
    return None
