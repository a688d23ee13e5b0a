"""A process's way in for players: finding them a match, finding their room, and seating them."""

from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from accounts.models import Player
from core.batches import Batches
from core.prepared import prepared
from core.refusals import Refusal
from game.matches.services import find_matches
from game.realtime.handshake import Handshake
from game.rooms.joining import Arrival, Seated, join
from game.rooms.queries import find_rooms

# The rooms of a batch are locked together, so their guesses wait for all of it.
MOST_AT_ONCE = 128
# In a rush the batches would otherwise take the turns of the requests that feed them, and stay small.
REST_SECONDS = 0.15


class Knock(NamedTuple):
    handshake: Handshake
    room_id: int
    name: str | None
    role: str | None
    connection_id: UUID
    process_id: UUID
    screen: bool = False
    resume: bool = False


class Entrance:
    def __init__(self) -> None:
        self.find_match = Batches(find_matches, MOST_AT_ONCE, REST_SECONDS).ask
        self.find_room = Batches(find_rooms, MOST_AT_ONCE, REST_SECONDS, group=lambda asked: asked[0]).ask
        self.take_seat = Batches(_take_seats, MOST_AT_ONCE, REST_SECONDS, group=lambda knock: knock.room_id).ask


def _take_seats(knocks: list[Knock]) -> list[tuple[Player, Seated] | Refusal]:
    guest_ids = [knock.handshake.guest_id for knock in knocks if knock.handshake.guest_id]
    guests = {guest.id: guest for guest in _players(guest_ids)}
    arrivals = [_arrival(knock, guests) for knock in knocks]
    seated = iter(join([each for each in arrivals if isinstance(each, Arrival)]))
    return [each if isinstance(each, Refusal) else _with_player(each.player, next(seated)) for each in arrivals]


def _arrival(knock: Knock, guests: dict[UUID, Player]) -> Arrival | Refusal:
    try:
        player = knock.handshake.visitor(guests).stored_player()
    except Refusal as refusal:
        return refusal
    return Arrival(
        knock.room_id, player, knock.name, knock.role, knock.connection_id, knock.process_id, knock.screen, knock.resume
    )


def _with_player(player: Player, outcome: Seated | Refusal) -> tuple[Player, Seated] | Refusal:
    return outcome if isinstance(outcome, Refusal) else (player, outcome)


@prepared
def _players(player_ids: list[UUID]) -> QuerySet[Player]:
    return Player.objects.filter(id__in=player_ids)
