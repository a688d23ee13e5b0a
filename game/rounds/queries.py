"""Reading a round, and those who race in it."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import Q, QuerySet

from core.prepared import prepared
from core.refusals import not_found
from game.models import Entry, Puzzle, Round, Seat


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
