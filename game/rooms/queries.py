from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import takewhile
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet, prefetch_related_objects
from django.db.models.expressions import RawSQL
from django.utils import timezone

from accounts.models import Player
from core import limits
from core.prepared import prepared
from core.refusals import Refusal, not_found
from game import refusals
from game.games.queries import games_on
from game.matches.queries import is_expected, sequels_in_use
from game.models import BotMove, Connection, Entry, Game, Puzzle, RatingChange, Room, Round, Seat
from game.rounds.series import Entrant, entrants_of, tally_of
from game.rules.formats.tally import Tally
from game.rules.seeds import normalise_room_code

LATELY = timedelta(hours=1)


@dataclass
class RoomRecord:
    """All that is stored about a room's present, letters included. Only `snapshots` may show it."""

    room: Room
    # But for those who have gone of their own accord.
    seats: dict[UUID, Seat]
    # Both by seat id, and of a racer's current board. A seat that is not racing has a game if its player has
    # opened the round's puzzle, or the one that the lobby waits to race.
    entries: dict[UUID, Entry]
    games: dict[UUID, Game]
    # All of each racer's boards, in order.
    boards: dict[UUID, list[Entry]] = field(default_factory=dict)
    # Of the latest series. Its entrants are read only between rounds, when its table is shown.
    tally: Tally = field(default_factory=Tally)
    entrants: dict[UUID, Entrant] = field(default_factory=dict)
    # Those that were still to come on the bots' current boards when it was read, soonest first.
    bot_moves: list[BotMove] = field(default_factory=list)
    rating_changes: list[RatingChange] = field(default_factory=list)
    # Those who have lately gone of their own accord.
    departed: list[Seat] = field(default_factory=list)
    # Whether anybody is in the private room that followed this match.
    sequel_in_use: bool = False

    @property
    def members(self) -> list[Seat]:
        present = (seat for seat in self.seats.values() if seat.present)
        return [seat for seat in present if seat.id in self.entries or is_expected(self.room, seat)]

    @property
    def has_deadlines(self) -> bool:
        """Whether the clock alone can start a round here, end one, or land a bot's guess."""
        round = self.room.round
        return bool(self.room.next_round_at or self.bot_moves or (round and round.ends_at and not round.ended_at))

    def bot_moves_until(self, moment: datetime) -> list[BotMove]:
        """Those not yet on a board."""

        def is_to_come(move: BotMove) -> bool:
            entry = self.entries.get(move.racer)
            return entry is not None and (move.board, move.row) > (entry.board, len(entry.game.guesses))

        return list(filter(is_to_come, takewhile(lambda move: move.due_at <= moment, self.bot_moves)))

    def awaits_somebody(self, besides: UUID | None = None) -> bool:
        """A person who is still playing and still here."""
        playing = (racer for racer, entry in self.entries.items() if not entry.game.finished and racer != besides)
        seats = map(self.seats.get, playing)
        return any(seat and not (seat.gone or seat.bot) and seat.role == Seat.Role.RACER for seat in seats)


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


def room_with_round(room_id: int) -> list[Room]:
    return rooms_with_rounds([room_id])


@prepared
def rooms_with_rounds(room_ids: list[int]) -> QuerySet[Room]:
    return Room.objects.select_related("host", "puzzle", "round__puzzle", "round__series").filter(id__in=room_ids)


@prepared
def seats_in_use(room_ids: list[int]) -> QuerySet[Seat]:
    """With those that were kicked, whose sockets have yet to be closed."""
    return Seat.objects.filter(Q(gone=False) | Q(kicked=True), room__id__in=room_ids).order_by("present_since", "id")


@prepared
def _recent_seats(room_ids: list[int], since: datetime) -> QuerySet[Seat]:
    recent = Q(gone=False) | Q(kicked=True) | Q(left_at__gte=since)
    return Seat.objects.filter(recent, room__id__in=room_ids).order_by("present_since", "id")


def room_records(room_ids: list[int]) -> dict[int, RoomRecord]:
    """Of those that exist. The versions are read first, so the rest is at least that new."""
    records = {room.id: RoomRecord(room, {}, {}, {}) for room in rooms_with_rounds(room_ids)}
    for seat in _recent_seats(list(records), timezone.now() - LATELY):
        if seat.gone and not seat.kicked:
            records[seat.room_id].departed.append(seat)
        else:
            records[seat.room_id].seats[seat.id] = seat
    by_round = {record.room.round: record for record in records.values() if record.room.round}
    for entry in entries_of(*by_round):
        record = by_round[entry.round]
        record.entries[entry.racer], record.games[entry.racer] = entry, entry.game
        record.boards.setdefault(entry.racer, []).append(entry)
    for round, record in by_round.items():
        record.tally = tally_of(round)
        if round.ended_at:
            record.entrants = entrants_of(round, record.tally, record.entries.values())
    _add_bots_and_matches({round.id: record for round, record in by_round.items()})
    for record in records.values():
        puzzle = record.room.round.puzzle if record.room.round else record.room.puzzle
        others = [
            seat for seat in record.seats.values() if seat.id not in record.entries and not (seat.gone or seat.bot)
        ]
        if puzzle and (watching := {seat.player_id: seat.id for seat in others}):
            record.games |= {watching[game.player_id]: game for game in games_on(puzzle, list(watching))}
    return records


def _add_bots_and_matches(by_round: dict[UUID, RoomRecord]) -> None:
    ended = {round_id for round_id, record in by_round.items() if record.room.round and record.room.round.ended_at}
    with_bots = {round_id for round_id, record in by_round.items() if any(each.bot for each in record.entries.values())}
    if live := with_bots - ended:
        dealt = Entry.objects.filter(round=OuterRef("round"), racer=OuterRef("racer"), board=OuterRef("board"))
        for move in BotMove.objects.filter(Exists(dealt), round__in=live).order_by("due_at"):
            by_round[move.round_id].bot_moves.append(move)
    if matches := [round_id for round_id in ended if by_round[round_id].room.is_match]:
        for change in RatingChange.objects.filter(round__in=matches):
            by_round[change.round_id].rating_changes.append(change)
        rooms = [by_round[round_id].room for round_id in matches]
        prefetch_related_objects(rooms, "sequel")
        in_use = sequels_in_use(rooms)
        for round_id, room in zip(matches, rooms, strict=True):
            by_round[round_id].sequel_in_use = room.sequel_id in in_use


def entries_of(*rounds: Round) -> list[Entry]:
    by_id = {round.id: round for round in rounds}
    entries = _entries(list(by_id))
    later_puzzles = Puzzle.objects.in_bulk({entry.game.puzzle_id for entry in entries if entry.board > 1})
    for entry in entries:
        entry.round = round = by_id[entry.round_id]
        entry.game.puzzle = later_puzzles.get(entry.game.puzzle_id, round.puzzle)
    return entries


def by_racer(entries: Iterable[Entry]) -> dict[UUID, list[Entry]]:
    boards: dict[UUID, list[Entry]] = {}
    for entry in entries:
        boards.setdefault(entry.racer, []).append(entry)
    return boards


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
    round = Round.objects.select_related("puzzle", "room", "series").filter(id=round_id, ended_at__isnull=False).first()
    if round is None:
        raise not_found()
    return round


def why_shut_out(room: Room, seat: Seat) -> Refusal | None:
    if room.closed:
        return refusals.room_closed()
    if seat.kicked:
        return refusals.kicked(by_stand_in=seat.kicked_by_stand_in and room.has_stand_in)
    return None
