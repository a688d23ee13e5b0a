"""Series: who races next in one, and all of one for its page."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from uuid import UUID

from django.db.models import QuerySet

from accounts.refusals import not_found
from game.models import Entry, Room, Round, Seat, Series
from game.prepared import prepared
from game.rules.formats.format import Results
from game.selectors.matches import is_expected
from game.selectors.rooms import entries_of


@dataclass
class SeriesRecord:
    series: Series
    # Oldest first. Only the last may be live.
    rounds: list[Round]
    # Of each round that has ended.
    entries: list[list[Entry]]


def series_record(series_id: UUID) -> SeriesRecord:
    rounds = Round.objects.filter(series=series_id).select_related("series", "puzzle", "room", "previous__series")
    if not (found := list(rounds.order_by("leg"))) or not found[0].series:
        raise not_found()
    ended = [round for round in found if round.ended_at]
    entries = entries_of(*ended)
    return SeriesRecord(found[0].series, found, [[each for each in entries if each.round == round] for round in ended])


def next_field(room: Room) -> tuple[list[Seat], dict[UUID, int]]:
    """The racers of the next round, longest present first, and their teams."""
    series = room.series_under_way
    results = series.results() if series else []
    present = {seat.id: seat for seat in _racers_present(room.id) if is_expected(room, seat)}
    field = room.rules.field(list(present), results)
    # A format may keep a place for someone who has stepped away.
    away = room.seats.filter(kicked=False).select_related("player").in_bulk(set(field) - set(present))
    racers = [seat for racer in field if (seat := present.get(racer) or away.get(racer))]
    racers.sort(key=attrgetter("present_since"))
    return racers, teams_of(room, racers, results)


def teams_of(room: Room, racers: Sequence[Seat], results: Results = (), live: Iterable[Entry] = ()) -> dict[UUID, int]:
    """A racer stays in their team through a series, unless the host moves them."""
    raced_for = {racer: placing.team for result in results for racer, placing in result.items()}
    raced_for |= {entry.racer: entry.team for entry in live}
    placed = {seat.id: team for seat in racers if (team := seat.team or raced_for.get(seat.id))}
    return room.rules.deal([seat.id for seat in racers], placed, room.teams)


@prepared
def _racers_present(room_id: int) -> QuerySet[Seat]:
    seats = Seat.objects.filter(room=room_id, role=Seat.Role.RACER, gone=False).exclude(player=None, bot="")
    return seats.exclude(name="").select_related("player")
