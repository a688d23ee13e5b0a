"""Finding a socket's room and seating its player, in batches."""

from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from accounts.models import Player
from core.batches import for_rush
from core.prepared import prepared
from core.refusals import Refusal
from game.realtime.handshake import Handshake
from game.rooms.joining import Arrival, Seated, join
from game.rooms.queries import find_rooms


class JoinRequest(NamedTuple):
    handshake: Handshake
    room_id: int
    name: str | None
    role: str | None
    connection_id: UUID
    process_id: UUID
    screen: bool = False
    resume: bool = False


def _take_seats(requests: list[JoinRequest]) -> list[tuple[Player, Seated] | Refusal]:
    guest_ids = [request.handshake.guest_id for request in requests if request.handshake.guest_id]
    guests = {guest.id: guest for guest in _players(guest_ids)}
    arrivals = [_arrival(request, guests) for request in requests]
    seated = iter(join([each for each in arrivals if isinstance(each, Arrival)]))
    return [each if isinstance(each, Refusal) else _with_player(each.player, next(seated)) for each in arrivals]


def _arrival(request: JoinRequest, guests: dict[UUID, Player]) -> Arrival | Refusal:
    try:
        player = request.handshake.visitor(guests).stored_player()
    except Refusal as refusal:
        return refusal
    return Arrival(
        request.room_id,
        player,
        request.name,
        request.role,
        request.connection_id,
        request.process_id,
        request.screen,
        request.resume,
        player.interface_language or request.handshake.language,
    )


def _with_player(player: Player, outcome: Seated | Refusal) -> tuple[Player, Seated] | Refusal:
    return outcome if isinstance(outcome, Refusal) else (player, outcome)


@prepared
def _players(player_ids: list[UUID]) -> QuerySet[Player]:
    return Player.objects.filter(id__in=player_ids)


find_room_in_batch = for_rush(find_rooms, group=lambda asked: asked[0]).ask
take_seat = for_rush(_take_seats, group=lambda request: request.room_id).ask
