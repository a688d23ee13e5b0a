"""Reading rounds and series, and who races in them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet

from accounts.models import Player
from core.prepared import prepared
from core.refusals import not_found
from game.matches.queries import is_expected
from game.models import Entry, Puzzle, Room, Round, Seat, Series
from game.rules.formats.tally import Placing, Tally


@prepared
def seats_in_use(room_ids: list[int]) -> QuerySet[Seat]:
    """With those that were kicked, whose sockets have yet to be closed."""
    return Seat.objects.filter(Q(gone=False) | Q(kicked=True), room__id__in=room_ids).order_by("present_since", "id")


def entries_of(*rounds: Round) -> list[Entry]:
    by_id = {round.id: round for round in rounds}
    entries = _entries(list(by_id))
    later_puzzles = Puzzle.objects.in_bulk({entry.game.puzzle_id for entry in entries if entry.stage > 1})
    for entry in entries:
        entry.round = round = by_id[entry.round_id]
        entry.game.puzzle = later_puzzles.get(entry.game.puzzle_id, round.puzzle)
    return entries


def by_racer(entries: Iterable[Entry]) -> dict[UUID, list[Entry]]:
    stages: dict[UUID, list[Entry]] = {}
    for entry in entries:
        stages.setdefault(entry.racer, []).append(entry)
    return stages


@prepared
def _entries(round_ids: list[UUID]) -> QuerySet[Entry]:
    return Entry.objects.filter(round__id__in=round_ids).select_related("game").order_by("id")


def ended_round(round_id: UUID) -> Round:
    round = Round.objects.select_related("puzzle", "room", "series").filter(id=round_id, ended_at__isnull=False).first()
    if round is None:
        raise not_found()
    return round


@dataclass
class SeriesRecord:
    series: Series
    # Oldest first. Only the last may be live.
    rounds: list[Round]

    def round_winners(self) -> list[tuple[Round, list[Entry]]]:
        """Return each ended round with the entries of those who won it."""
        winners: dict[UUID, list[Entry]] = {round.id: [] for round in self.rounds}
        for entry in Entry.objects.filter(round__in=winners, rank=1, stage=1).order_by("id"):
            winners[entry.round_id].append(entry)
        return [(round, winners[round.id]) for round in self.rounds if round.ended_at]

    def racer_of(self, player: Player) -> UUID | None:
        raced = Entry.objects.filter(round__series=self.series, round__ended_at__isnull=False, game__player=player.id)
        return raced.values_list("racer", flat=True).first()


def series_record(series_id: UUID) -> SeriesRecord:
    series = Series.objects.filter(id=series_id).first()
    # The related manager gives every round this one copy of the series.
    rounds = series.rounds.select_related("puzzle", "room").defer("later_words").order_by("leg") if series else []
    if not (series and rounds):
        raise not_found()
    return SeriesRecord(series, list(rounds))


def next_field(room: Room) -> tuple[list[Seat], dict[UUID, int]]:
    """The racers of the next round, longest present first, and their teams."""
    tally = tally_under_way(room)
    present = {seat.id: seat for seat in _racers_present(room.id) if is_expected(room, seat)}
    contenders = room.rules.contenders(tally)
    field = list(present) if contenders is None else contenders
    # A format may keep a place for someone who has stepped away.
    missing = set(field) - set(present)
    away = room.seats.filter(kicked=False).select_related("player").in_bulk(missing) if missing else {}
    racers = [seat for racer in field if (seat := present.get(racer) or away.get(racer))]
    racers.sort(key=attrgetter("present_since"))
    return racers, teams_of(room, racers, tally)


def tally_under_way(room: Room) -> Tally:
    return tally_of(room.round) if room.round and room.series_under_way else Tally()


def is_deserted(room: Room) -> bool:
    """Return whether the series under way is down to contenders who have all gone."""
    contenders = room.rules.contenders(tally_under_way(room))
    return contenders is not None and not room.seats.filter(id__in=contenders, gone=False).exists()


def teams_of(
    room: Room, racers: Sequence[Seat], tally: Tally | None = None, live: Iterable[Entry] = ()
) -> dict[UUID, int]:
    """A racer stays in their team through a series, unless the host moves them."""
    raced_for = {score.racer: score.earnings[-1].team for score in (tally.scores if tally else ())}
    raced_for |= {entry.racer: entry.team for entry in live}
    placed = {seat.id: team for seat in racers if (team := seat.team or raced_for.get(seat.id))}
    return room.rules.deal([seat.id for seat in racers], placed, room.teams)


@prepared
def _racers_present(room_id: int) -> QuerySet[Seat]:
    seats = Seat.objects.filter(room=room_id, role=Seat.Role.RACER, gone=False).exclude(player=None, bot="")
    return seats.exclude(name="").select_related("player")


class Entrant(NamedTuple):
    name: str
    bot: bool


def tally_of(latest: Round) -> Tally:
    """Return the tally of the series whose latest round this is."""
    stored = latest.series.get_tally() if latest.series else None
    return count_tally(latest) if stored is None else stored


def count_tally(latest: Round) -> Tally:
    """Add the series' ended rounds up from their entries. This is for one that has no stored tally to go by."""
    results: dict[int, dict[UUID, Placing]] = {leg: {} for leg in range(1, latest.leg + bool(latest.ended_at))}
    placings = _first_stages(latest).filter(round__leg__lte=len(results)).order_by("id")
    for leg, racer, *placing in placings.values_list("round__leg", "racer", *Placing._fields):
        results[leg][racer] = Placing(*placing)
    tally = Tally()
    for result in results.values():
        tally = latest.rules.add(tally, result)
    return tally


def entrants_of(latest: Round, tally: Tally, read: Iterable[Entry] = ()) -> dict[UUID, Entrant]:
    """Return everyone in the tally as they last raced. `read` are the latest round's entries, if they are at hand.

    The tally holds no names, because a racer can be renamed or deleted afterwards.
    """
    entrants = {entry.racer: Entrant(entry.name, bool(entry.bot)) for entry in read}
    if missing := {score.racer: score.last_round for score in tally.scores if score.racer not in entrants}:
        entries = _first_stages(latest).filter(round__leg__in=set(missing.values()), racer__in=missing)
        for racer, name, bot in entries.order_by("id").values_list("racer", "name", "bot"):
            entrants[racer] = Entrant(name, bool(bot))
    return entrants


def _first_stages(latest: Round) -> QuerySet[Entry]:
    return Entry.objects.filter(Q(round__series=latest.series_id) if latest.series_id else Q(round=latest), stage=1)
