"""Rooms in process, without sockets."""

from uuid import uuid4

from django.utils import timezone

from core.database import in_this_thread, run_here
from core.refusals import Refusal
from game.models import Room, Seat
from game.rooms import presence
from game.rooms.joining import Arrival, join
from game.rooms.records import room_records
from game.rooms.snapshots import RoomSnapshot
from game.rounds import services as rounds, starting


def stored(player):
    """The `Player` behind a player in process."""
    return player.call("PATCH", "/api/me", {}).wsgi_request.visitor.player


def sit(player, code, name, role="racer"):
    process = uuid4()
    presence.heartbeat(process)
    [seated] = join([Arrival(Room.objects.get(code=code).id, stored(player), name, role, uuid4(), process)])
    if isinstance(seated, Refusal):
        raise seated
    return seated.seat


def start(code):
    """Start a round, and give its answer."""
    room = Room.objects.get(code=code)
    start_round(room.id, room.host_id, None)
    room.refresh_from_db()
    return room.round.puzzle.answer


def view(player, code):
    """The `state` that this player's socket would be sent."""
    seat = Seat.objects.get(room__code=code, player=stored(player))
    return RoomSnapshot(room_records([seat.room_id])[seat.room_id], timezone.now()).state(seat.id, "", "en")


def start_round(room_id, seat_id, number):
    run_here(starting.start(room_id, rounds.by_host(seat_id, number), in_this_thread, in_this_thread))
