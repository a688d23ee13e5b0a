"""A player's past matches."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from accounts.models import Player
from game.models import Entry, RatingChange, Round
from game.rules.ranking import places


class PastMatch(NamedTuple):
    round: Round
    place: int
    left: bool
    # None if it was not rated.
    rating: RatingChange | None
    # Each with their place, best first.
    rivals: list[tuple[int, Entry]]

    @property
    def change(self) -> int | None:
        return self.rating.after - self.rating.before if self.rating else None


def match_places(entries: Iterable[Entry]) -> dict[UUID, int]:
    """Solvers by rank, then those who solved nothing, and last those who left. A racer's last stage decides."""
    return places({entry.racer: (entry.left, entry.rank is None, entry.rank or 0) for entry in entries})


def matches_of(player: Player) -> QuerySet[Entry]:
    """Return the player's first entry in each ended match, newest first."""
    own = Entry.objects.filter(game__player=player.id, stage=1, round__is_match=True, round__ended_at__isnull=False)
    return own.select_related("round__puzzle").order_by("-id")


def described(own: Sequence[Entry]) -> list[PastMatch]:
    rounds = [entry.round_id for entry in own]
    last_stages: dict[UUID, dict[UUID, Entry]] = defaultdict(dict)
    for entry in Entry.objects.filter(round__in=rounds).order_by("id"):
        last_stages[entry.round_id][entry.racer] = entry
    changes = {(line.round_id, line.racer): line for line in RatingChange.objects.filter(round__in=rounds)}
    found = []
    for entry in own:
        field = last_stages[entry.round_id]
        place, last = match_places(field.values()), field.pop(entry.racer)
        rivals = sorted(((place[racer], each) for racer, each in field.items()), key=itemgetter(0))
        found.append(
            PastMatch(entry.round, place[entry.racer], last.left, changes.get((entry.round_id, entry.racer)), rivals)
        )
    return found


def unseen_results(player: Player) -> QuerySet[Entry]:
    return matches_of(player).filter(result_unseen=True)
