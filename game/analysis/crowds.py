"""How everyone on this server did on one puzzle."""

from dataclasses import dataclass

from django.core.cache import cache
from django.db.models import Count, Exists, OuterRef, Q
from django.db.models.fields.json import KT

from game.models import Entry, Puzzle
from game.rules.guessing import Status

OPENINGS = 5
# A crowd this large is slow to count, and one more player hardly changes it.
_KEPT_FROM, _KEPT_SECONDS = 200, 60


@dataclass(frozen=True)
class Crowd:
    # The first item counts wins in one guess.
    wins: list[int]
    losses: int
    openings: list[tuple[str, int]]

    @property
    def players(self) -> int:
        return sum(self.wins) + self.losses

    @property
    def mean_guesses(self) -> float | None:
        """Of the wins."""
        total = sum(guesses * wins for guesses, wins in enumerate(self.wins, 1))
        return total / sum(self.wins) if total else None


def crowd_on(puzzle: Puzzle) -> Crowd:
    """Finished games, but for bots', second games and those of players who had been shown the answer."""
    crowd: Crowd | None = cache.get(f"crowd:{puzzle.key}")
    if crowd is None:
        crowd = _count(puzzle)
        if crowd.players >= _KEPT_FROM:
            cache.set(f"crowd:{puzzle.key}", crowd, _KEPT_SECONDS)
    return crowd


def _count(puzzle: Puzzle) -> Crowd:
    games = puzzle.games.filter(finished_at__isnull=False, duplicate=False, shown=False)
    games = games.filter(Q(player__isnull=False) | ~Exists(Entry.objects.filter(game=OuterRef("id")).exclude(bot="")))
    rows = range(puzzle.max_guesses)
    counted = games.aggregate(
        losses=Count("id", filter=Q(status=Status.LOST)),
        **{f"won_{row}": Count("id", filter=Q(**{f"guesses__{row}__word": puzzle.answer})) for row in rows},
    )
    openings = games.values(opening=KT("guesses__0__word")).annotate(players=Count("id"))
    commonest = openings.order_by("-players", "opening").values_list("opening", "players")[:OPENINGS]
    return Crowd([counted[f"won_{row}"] for row in rows], counted["losses"], list(commonest))
