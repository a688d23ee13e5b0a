"""Taking a seat, or coming back to one. A crowd shares one transaction, and someone alone is a crowd of one."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.identity.names import rude_name
from accounts.identity.preferences import remember
from accounts.models import MAX_NAME_LENGTH, Player
from core.prepared import insert, prepared, update
from core.refusals import Refusal
from game.games.queries import games_in_round
from game.games.services import show_answer
from game.games.sight import sees_letters
from game.matches.services import MOST_RACERS, note_arrivals
from game.models import Connection, Room, Round, Seat
from game.refusals import room_full, seat_lost
from game.rooms.queries import why_shut_out
from game.rooms.standing_in import restore_creator
from game.rounds.endings import settle_round
from game.rules.text.names import is_numbered, told_apart
from game.versions import RoomVanished, lock_rooms, mark_all_changed, rooms_with_rounds
from game.words.names import friendly_name_in, is_rude


class Arrival(NamedTuple):
    room_id: int
    player: Player
    name: str | None
    role: str | None
    connection_id: UUID
    process_id: UUID
    # A big screen. Its player need not be a member, and does not become one.
    screen: bool = False
    # It has been in the room before, and is not to come back as somebody new.
    resume: bool = False
    # Of its player's interface, in which their name is judged.
    language: str | None = None


class Seated(NamedTuple):
    seat: Seat
    # The room's version that includes it.
    version: int


def join(arrivals: Sequence[Arrival]) -> list[Seated | Refusal]:
    """Each is judged as if those before it had come earlier. One that is refused changes nothing."""
    if not arrivals:
        return []
    with transaction.atomic():
        seating = _Seating(arrivals)
        outcomes = [seating.admit(arrival) for arrival in arrivals]
        seating.store()
    for arrival, outcome in zip(arrivals, outcomes, strict=True):
        if isinstance(outcome, Seated) and arrival.player.user_id is None and _was_taken(arrival, outcome.seat):
            remember(arrival.player, name=arrival.name)
    return outcomes


def _was_taken(arrival: Arrival, seat: Seat) -> bool:
    """Whether the seat goes by the name that was asked for."""
    if not arrival.name or seat.renamed or arrival.player.name_held:
        return False
    return seat.name == arrival.name or is_numbered(seat.name, arrival.name, MAX_NAME_LENGTH)


class _Seating:
    """What bears on the next arrival is written at once. The rest, so all of a plain return, waits for `store`."""

    def __init__(self, arrivals: Sequence[Arrival]) -> None:
        room_ids = list({arrival.room_id for arrival in arrivals})
        lock_rooms(room_ids)
        self._now = timezone.now()
        self._rooms = {room.id: room for room in rooms_with_rounds(room_ids)}
        seats = _seats_of(room_ids, [arrival.player.id for arrival in arrivals])
        self._seats = {(seat.room_id, seat.player_id): seat for seat in seats}
        self._arrivals = arrivals
        self._stages_seen: dict[UUID, Counter[UUID | None]] = {}
        self._returned: list[Seat] = []
        self._connections: list[Connection] = []
        self._players: defaultdict[Room, list[UUID]] = defaultdict(list)
        self._roles_changed: set[Room] = set()

    def admit(self, arrival: Arrival) -> Seated | Refusal:
        room, player = self._rooms.get(arrival.room_id), arrival.player
        if room is None:
            return RoomVanished()
        seat = self._seats.get((room.id, player.id)) or Seat(room=room, player=player, gone=True)
        if arrival.resume and seat._state.adding:
            return seat_lost()
        role = arrival.role or seat.role
        if room.is_match and not (seat.sent_from or (seat.role == role and seat.name)):
            role = Seat.Role.SPECTATOR
        if refusal := _refusal(room, seat, role, arrival.screen):
            return refusal
        try:
            name = self._name_for(arrival, room, seat)
        except Refusal as unfit:
            return unfit
        if role != seat.role:
            self._roles_changed.add(room)
        if not name:
            # Someone who has left and opens a big screen is no member, but the host still knows them.
            seat.earlier_name = seat.name_shown(room.round, seen=0)
        elif room.round and name != seat.name:
            self._hold_name_back(room, room.round, seat)
        opens_on_screen = arrival.screen and seat.id == room.creator_id and not (seat.name or seat.screen)
        self._seat(seat, name, role, screen=arrival.screen)
        self._seats[room.id, player.id] = seat
        self._players[room].append(player.id)
        self._connections.append(Connection(id=arrival.connection_id, seat_id=seat.id, process_id=arrival.process_id))
        self._offer_host(room, seat)
        if opens_on_screen:
            # Its host is in front of a class, and is not watching the chat.
            room.chat = False
            update([room], "chat")
        return Seated(seat, room.version + 1)

    def store(self) -> None:
        if not self._players:
            return
        update(self._returned, *Seat.NAME_FIELDS, "present_since", "left_at", "screen")
        insert(self._connections, unless_stored=True)
        mark_all_changed({room.id: room.version for room in self._players})
        for room, players in self._players.items():
            if room in self._roles_changed:
                settle_round(room, self._now)
            if room.is_match and not room.round:
                note_arrivals(room, self._now)
            if room.round and room.round.ended_at:
                show_answer(room.round.puzzle, players, self._now)

    def _name_for(self, arrival: Arrival, room: Room, seat: Seat) -> str:
        if arrival.screen:
            name = seat.name if seat.present else ""
        elif _keeps_its_name(seat, arrival.name):
            name = seat.name
        else:
            taken = (name for seat_id, name in self._names[room.id].items() if seat_id != seat.id)
            name = told_apart(_wanted_name(arrival, room, seat), taken, MAX_NAME_LENGTH)
        if name != seat.name:
            self._names[room.id][seat.id] = name
        return name

    def _hold_name_back(self, room: Room, round: Round, seat: Seat) -> None:
        """Keep the name that a seat is about to take from those who know fewer of the round's words."""
        if round.id not in self._stages_seen:
            games = games_in_round(round, [each.player.id for each in self._arrivals if each.room_id == room.id])
            known = (game for game in games if sees_letters(game, round_over=round.ended_at is not None))
            self._stages_seen[round.id] = Counter(game.player_id for game in known)
        if seen := self._stages_seen[round.id][seat.player_id]:
            seat.earlier_name = seat.name_shown(round, seen=0) or friendly_name_in(room.language)
            seat.named_in, seat.named_after = round.number, seen

    def _offer_host(self, room: Room, seat: Seat) -> None:
        if room.host_id == seat.id:
            room.host = seat  # The copy that came with the room may still say that they are gone.
        elif room.creator_id == seat.id:
            for restored in restore_creator(room, seat, self._seats.values()):
                self._names[room.id][restored.id] = restored.name
        elif seat.name and not room.is_match and (room.host is None or room.host.gone):
            room.host = seat
            update([room], "host")

    @cached_property
    def _names(self) -> dict[int, dict[UUID, str]]:
        """By room and seat, with those who have gone: they are on the results, and may come back."""
        names: dict[int, dict[UUID, str]] = {room_id: {} for room_id in self._rooms}
        for room_id, seat_id, name in _names_in(list(self._rooms)):
            names[room_id][seat_id] = name
        return names

    def _seat(self, seat: Seat, name: str, role: str, *, screen: bool) -> None:
        takes_a_place = _takes_a_place(seat, role)
        if not seat.present:
            seat.present_since = self._now
        seat.name, seat.role, seat.left_at, seat.gone = name, role, None, False
        seat.screen |= screen
        if seat._state.adding:
            insert([seat])
        elif takes_a_place:
            update([seat], *Seat.NAME_FIELDS, "role", "present_since", "left_at", "gone", "screen")
        else:
            self._returned.append(seat)


def _keeps_its_name(seat: Seat, asked_for: str | None) -> bool:
    if not seat.name:
        return False
    if seat.renamed or not asked_for or asked_for == seat.name:
        return True
    return not seat.connected and is_numbered(seat.name, asked_for, MAX_NAME_LENGTH)


def _wanted_name(arrival: Arrival, room: Room, seat: Seat) -> str:
    """A rude one is refused, unless it was stored before: then its player gets in under another."""
    if arrival.player.name_held:
        return arrival.player.name
    # A big screen took the given name off the seat.
    if seat.renamed:
        return friendly_name_in(room.language)
    name = arrival.name or arrival.player.name or str(_("Guest"))
    if not is_rude(name, arrival.language):
        return name
    if name != arrival.player.name:
        raise rude_name()
    return seat.name or friendly_name_in(room.language)


def _takes_a_place(seat: Seat, role: str) -> bool:
    return not (seat.present or _is_kept(seat)) or role != seat.role


def _is_kept(seat: Seat) -> bool:
    """For someone who was sent to a match."""
    return bool(seat.sent_from) and not seat.gone


def _refusal(room: Room, seat: Seat, role: str, screen: bool) -> Refusal | None:
    if refusal := why_shut_out(room, seat):
        return refusal
    has_been_here = seat.screen if screen else bool(seat.name)
    if room.locked and not has_been_here and seat.id not in (room.host_id, room.creator_id):
        return Refusal("locked", _("This room is locked"))
    if screen and not seat.present:
        full = (
            room.seats.filter(screen=True, name="", left_at=None).exclude(id=seat.id).count() >= settings.MAX_SPECTATORS
        )
    else:
        full = _takes_a_place(seat, role) and is_full(room, role, seat.id)
    return room_full() if full else None


def is_full(room: Room, role: str, seat_id: UUID) -> bool:
    """Even without this seat."""
    most_racers = MOST_RACERS if room.is_match else settings.MAX_RACERS
    most = most_racers if role == Seat.Role.RACER else settings.MAX_SPECTATORS
    return len(_others_present(room.id, seat_id, role)) >= most


@prepared
def _seats_of(room_ids: list[int], player_ids: list[UUID]) -> QuerySet[Seat]:
    return Seat.objects.filter(room__id__in=room_ids, player__id__in=player_ids)


@prepared
def _names_in(room_ids: list[int]) -> QuerySet[Seat, tuple[int, UUID, str]]:
    return Seat.objects.filter(room__id__in=room_ids).exclude(name="").values_list("room", "id", "name")


@prepared
def _others_present(room_id: int, seat_id: UUID, role: str) -> QuerySet[Seat, tuple[int]]:
    seats = Seat.objects.filter(room=room_id, role=role, gone=False)
    return seats.exclude(id=seat_id).exclude(name="", sent_from="").values_list("room")
