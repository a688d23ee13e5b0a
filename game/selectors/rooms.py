from collections.abc import Collection
from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet
from django.db.models.expressions import RawSQL

from accounts import limits
from accounts.refusals import Refusal, not_found
from game.models import Connection, Entry, Game, Room, Round, Seat
from game.prepared import prepared
from game.rules.seeds import normalise_room_code
from game.selectors.games import games_on


@dataclass
class RoomRecord:
    """All that is stored about a room's present, letters included. Only `snapshots` may show it."""

    room: Room
    seats: dict[UUID, Seat]
    # Both by seat id. A seat that is not racing has a game if its player has opened the round's puzzle.
    entries: dict[UUID, Entry]
    games: dict[UUID, Game]


def find_room(typed_code: str, address: str) -> Room:
    [found] = find_rooms([(typed_code, address)])
    if isinstance(found, Refusal):
        raise found
    return found


def find_rooms(asked: list[tuple[str, str]]) -> list[Room | Refusal]:
    """By typed code and address. Misses are limited, so that codes cannot be tried one after another."""
    rooms = {room.code: room for room in _rooms_coded([normalise_room_code(code) for code, _address in asked])}

    def find(typed_code: str, address: str) -> Room | Refusal:
        try:
            limits.check("misses", address)
            if room := rooms.get(normalise_room_code(typed_code)):
                return room
            limits.spend("misses", address)
        except Refusal as refusal:
            return refusal
        return not_found()

    return [find(*each) for each in asked]


@prepared
def _rooms_coded(codes: list[str]) -> QuerySet[Room]:
    return Room.objects.filter(code__in=codes)


def room_with_round(room_id: int) -> list[Room]:
    return rooms_with_rounds([room_id])


@prepared
def rooms_with_rounds(room_ids: list[int]) -> QuerySet[Room]:
    return Room.objects.select_related("host", "puzzle", "round__puzzle").filter(id__in=room_ids)


@prepared
def seats_in(room_ids: list[int]) -> QuerySet[Seat]:
    return Seat.objects.filter(room__id__in=room_ids).order_by("present_since")


def room_records(room_ids: list[int]) -> dict[int, RoomRecord]:
    """Of those that exist. The versions are read first, so the rest is at least that new."""
    records = {room.id: RoomRecord(room, {}, {}, {}) for room in rooms_with_rounds(room_ids)}
    for seat in seats_in(list(records)):
        records[seat.room_id].seats[seat.id] = seat
    by_round = {record.room.round: record for record in records.values() if record.room.round}
    for entry in entries_of(*by_round):
        record = by_round[entry.round]
        record.entries[entry.racer], record.games[entry.racer] = entry, entry.game
    for round, record in by_round.items():
        others = [seat for seat in record.seats.values() if seat.id not in record.entries and not seat.gone]
        if watching := {seat.player_id: seat.id for seat in others}:
            record.games |= {watching[game.player_id]: game for game in games_on(round.puzzle, list(watching))}
    return records


def entries_of(*rounds: Round) -> list[Entry]:
    by_id = {round.id: round for round in rounds}
    entries = _entries(list(by_id))
    for entry in entries:
        entry.round = round = by_id[entry.round_id]
        entry.game.puzzle = round.puzzle
    return entries


@prepared
def _entries(round_ids: list[UUID]) -> QuerySet[Entry]:
    return Entry.objects.filter(round__id__in=round_ids).select_related("game").order_by("id")


def room_versions(room_ids: Collection[int]) -> dict[int, int]:
    # As literals, because the ORM spends longer on each of a thousand parameters than the database does.
    listed = RawSQL(",".join(f"{room_id:d}" for room_id in room_ids), [])
    return dict(Room.objects.filter(id__in=listed).values_list("id", "version"))


def served_elsewhere(room_ids: list[int], process_id: UUID) -> set[int]:
    """Those in which another process has a socket."""
    return {room_id for room_id, process in _processes_serving(room_ids) if process != process_id}


@prepared
def _processes_serving(room_ids: list[int]) -> QuerySet[Connection, tuple[int, UUID]]:
    return Connection.objects.filter(seat__room__id__in=room_ids).values_list("seat__room", "process").distinct()


def ended_round(round_id: UUID) -> Round:
    round = Round.objects.select_related("puzzle", "room").filter(id=round_id, ended_at__isnull=False).first()
    if round is None:
        raise not_found()
    return round
