"""Series: who races next in one, and all of one for its page."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from uuid import UUID

from django.db.models import QuerySet

from accounts.models import Player
from core.prepared import prepared
from core.refusals import not_found
from game.models import Entry, Room, Round, Seat, Series
from game.rules.formats.tally import Tally
from game.selectors.matches import is_expected
from game.selectors.tallies import tally_of


@dataclass
class SeriesRecord:
    series: Series
    # Oldest first. Only the last may be live.
    rounds: list[Round]

    def round_winners(self) -> list[tuple[Round, list[Entry]]]:
        """Return each ended round with the entries of those who won it."""
        winners: dict[UUID, list[Entry]] = {round.id: [] for round in self.rounds}
        for entry in Entry.objects.filter(round__in=winners, rank=1, board=1).order_by("id"):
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
    away = room.seats.filter(kicked=False).select_related("player").in_bulk(set(field) - set(present))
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
