"""The tally of a series, and the names that go with it."""

from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet

from game.models import Entry, Round
from game.rules.formats.tally import Placing, Tally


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
    placings = _first_boards(latest).filter(round__leg__lte=len(results)).order_by("id")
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
        entries = _first_boards(latest).filter(round__leg__in=set(missing.values()), racer__in=missing)
        for racer, name, bot in entries.order_by("id").values_list("racer", "name", "bot"):
            entrants[racer] = Entrant(name, bool(bot))
    return entrants


def _first_boards(latest: Round) -> QuerySet[Entry]:
    return Entry.objects.filter(Q(round__series=latest.series_id) if latest.series_id else Q(round=latest), board=1)
