from uuid import UUID

from django.db.models import QuerySet

from accounts.models import Player
from core import limits
from core.prepared import prepared
from core.refusals import Refusal
from game import refusals
from game.models import Connection, Room, Seat
from game.rules.seeds import normalise_room_code


def find_room(typed_code: str, address: str) -> Room:
    [found] = find_rooms([(typed_code, address)])
    if isinstance(found, Refusal):
        raise found
    return found


def find_rooms(asked: list[tuple[str, str]]) -> list[Room | Refusal]:
    """By typed code and address. Misses are limited, so that codes cannot be tried one after another."""
    rooms = {room.code: room for room in _rooms_coded([normalise_room_code(code) for code, _address in asked])}

    def find(typed_code: str, address: str) -> Room | Refusal:
        def own(players: QuerySet[Player]) -> Room | None:
            return room if own_seat(typed_code, players) else None

        room = rooms.get(normalise_room_code(typed_code))
        try:
            return limits.look_up(address, lambda: room, own)
        except Refusal as refusal:
            return refusal

    return [find(*each) for each in asked]


def own_seat(typed_code: str, players: QuerySet[Player]) -> Seat | None:
    return Seat.objects.filter(room__code=normalise_room_code(typed_code), player__in=players, kicked=False).first()


@prepared
def _rooms_coded(codes: list[str]) -> QuerySet[Room]:
    return Room.objects.filter(code__in=codes)


def served_elsewhere(room_ids: list[int], process_id: UUID) -> set[int]:
    """Those in which another process has a socket."""
    return {room_id for room_id, process in _processes_serving(room_ids) if process != process_id}


@prepared
def _processes_serving(room_ids: list[int]) -> QuerySet[Connection, tuple[int, UUID]]:
    return Connection.objects.filter(seat__room__id__in=room_ids).values_list("seat__room", "process").distinct()


def why_shut_out(room: Room, seat: Seat) -> Refusal | None:
    if room.closed:
        return refusals.room_closed()
    if seat.kicked:
        return refusals.kicked(by_stand_in=seat.kicked_by_stand_in and room.has_stand_in)
    return None
