"""All that is stored about a room's present, and how many of its words each viewer may see."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import takewhile
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet, prefetch_related_objects
from django.utils import timezone

from core.prepared import prepared
from game.games.queries import games_on
from game.games.sight import is_current_daily, sees_letters
from game.matches.queries import is_expected, sequels_in_use
from game.models import BotMove, Entry, Game, RatingChange, Room, Seat
from game.rounds.queries import Entrant, entrants_of, entries_of, tally_of
from game.rules.formats.tally import Tally
from game.versions import rooms_with_rounds

LATELY = timedelta(hours=1)


@dataclass
class RoomRecord:
    """All that is stored about a room's present, letters included. Only `snapshots` may show it."""

    room: Room
    # But for those who have gone of their own accord.
    seats: dict[UUID, Seat]
    # Both by seat id, and of a racer's current stage. A seat that is not racing has a game if its player has
    # opened the round's puzzle, or the one that the lobby waits to race.
    entries: dict[UUID, Entry]
    games: dict[UUID, Game]
    # All of each racer's stages, in order.
    stages: dict[UUID, list[Entry]] = field(default_factory=dict)
    # Of the latest series. Its entrants are read only between rounds, when its table is shown.
    tally: Tally = field(default_factory=Tally)
    entrants: dict[UUID, Entrant] = field(default_factory=dict)
    # Those that were still to come on the bots' current stages when it was read, soonest first.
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
        """Return those that have yet to be played."""

        def is_to_come(move: BotMove) -> bool:
            entry = self.entries.get(move.racer)
            return entry is not None and (move.stage, move.row) > (entry.stage, len(entry.game.guesses))

        return list(filter(is_to_come, takewhile(lambda move: move.due_at <= moment, self.bot_moves)))

    def awaits_somebody(self, besides: UUID | None = None) -> bool:
        """A person who is still playing and still here."""
        playing = (
            racer
            for racer, entry in self.entries.items()
            if not (entry.game.finished or entry.left or racer == besides)
        )
        return any(seat and seat.is_awaited for seat in map(self.seats.get, playing))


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
        record.stages.setdefault(entry.racer, []).append(entry)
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


@prepared
def _recent_seats(room_ids: list[int], since: datetime) -> QuerySet[Seat]:
    recent = Q(gone=False) | Q(kicked=True) | Q(left_at__gte=since)
    return Seat.objects.filter(recent, room__id__in=room_ids).order_by("present_since", "id")


def _add_bots_and_matches(by_round: dict[UUID, RoomRecord]) -> None:
    ended = {round_id for round_id, record in by_round.items() if record.room.round and record.room.round.ended_at}
    with_bots = {round_id for round_id, record in by_round.items() if any(each.bot for each in record.entries.values())}
    if live := with_bots - ended:
        dealt = Entry.objects.filter(round=OuterRef("round"), racer=OuterRef("racer"), stage=OuterRef("stage"))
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


def stages_seen(record: RoomRecord, seat_id: UUID) -> int:
    """On how many of the round's words, which are finished in order, someone in a room may see letters."""
    round = record.room.round
    if round is None:
        return 0
    games: list[Game | None] = [entry.game for entry in record.stages.get(seat_id, [])] or [record.games.get(seat_id)]
    return sum(sees_letters(game, round_over=round.ended_at is not None) for game in games)


def stages_on_screen(record: RoomRecord, seat_id: UUID, now: datetime) -> int:
    """`stages_seen`, for a big screen. A whole hall sees it, so its own player's right is not enough."""
    round = record.room.round
    if round is None or round.ended_at is None or round.later_words or is_current_daily(round.puzzle, now):
        return 0
    return stages_seen(record, seat_id)


def stages_heard(record: RoomRecord, seat_id: UUID, seen: int) -> int:
    """Return how many of the round's words a speaker may know, and still be heard by a viewer who sees `seen`."""
    round, game = record.room.round, record.games.get(seat_id)
    # Once a round of several words has ended, only a word that a racer can still finish is left to spoil.
    if round and round.ended_at and round.later_words:
        is_open = game and seat_id in record.stages and not game.finished and (game.begun_at or round.rules.counts)
        return seen if is_open else round.rules.stages
    return seen
