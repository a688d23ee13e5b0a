"""The analysis of a game, a race and a crowd. The caller decides whether someone may see it."""

from dataclasses import dataclass
from typing import Literal

from django.core.cache import cache
from django.db.models import Count, Exists, OuterRef, Q
from django.db.models.fields.json import KT

from game.analysis.solving import reviews
from game.models import Entry, Game, Puzzle, Round
from game.rounds.queries import entries_of
from game.rules.guessing import Status
from game.solver.records import Play, Review, TakenHint


@dataclass(frozen=True)
class RacerAnalysis:
    entry: Entry
    play: Play
    review: Review


def game_analysis(game: Game) -> tuple[Play, Review]:
    play = _play(game.puzzle, game, len(game.guesses), len(game.hints), game.hard)
    return play, reviews(game.puzzle, [play])[0]


def race_analysis(round: Round) -> list[RacerAnalysis]:
    """The winner first. Only what was played before the round ended is in it."""
    first_stages = [entry for entry in entries_of(round) if entry.stage == 1]
    entries = sorted(first_stages, key=lambda entry: (entry.rank is None, entry.rank, not entry.finished))
    plays = [
        # A racer who was cut off may have turned hard mode off afterwards.
        _play(round.puzzle, entry.game, entry.rows, entry.hints, entry.game.hard or (round.hard and entry.ranked))
        for entry in entries
    ]
    return list(map(RacerAnalysis, entries, plays, reviews(round.puzzle, plays)))


def leaders(racers: list[RacerAnalysis], by: Literal["skill", "luck"]) -> list[RacerAnalysis]:
    """Everyone who shares the top score. One fine guess and no more does not beat a finished game."""
    scored = [racer for racer in racers if racer.entry.ranked and getattr(racer.review, by) is not None]
    field = [racer for racer in scored if racer.entry.finished] or scored
    top = max((getattr(racer.review, by) for racer in field), default=None)
    return [racer for racer in field if getattr(racer.review, by) == top]


def _play(puzzle: Puzzle, game: Game, rows: int, hints: int, hard: bool) -> Play:
    taken = [TakenHint(hint["letter"], hint["position"], hint["row"]) for hint in game.hints[:hints]]
    chosen = puzzle.kind == Puzzle.Kind.CHALLENGE
    return Play(puzzle.answer, tuple(game.words[:rows]), tuple(taken), hard=hard, chosen=chosen)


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
