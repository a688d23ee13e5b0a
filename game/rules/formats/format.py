"""What a format is asked. Each answer here is the usual one, and a format overrides only what it changes."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple
from uuid import UUID

from msgspec.structs import replace

from game.rules.clocks import to_millisecond
from game.rules.formats.tally import Earnings, Result, Score, Tally
from game.rules.ranking import Ranking, places


class Terms(NamedTuple):
    """The settings that a format may overrule."""

    rounds: int
    time_limit: int | None
    closing: int | None
    teams: int | None


class Stage(NamedTuple):
    """A racer's play of one word, as far as it was in time."""

    solved: bool
    guesses: int
    hints: int
    # From the start of the round to its last guess.
    seconds: float
    # How many guesses the word allows.
    allowed: int
    # Where there are several grids, how many of them were solved. The more of those, the better, whatever else.
    grids_solved: int = 0

    @property
    def earns_a_rank(self) -> bool:
        return self.solved or self.grids_solved > 0


class Line(NamedTuple):
    """Of a series' table. With teams, the points and wins are those earned for `team`."""

    racer: UUID
    points: int
    wins: int
    rank: int
    team: int | None
    former_teams: tuple[Earnings, ...]


class TeamLine(NamedTuple):
    team: int
    points: float
    rank: int


class Format(ABC):
    name: str
    # The most words that a round gives a racer, one after another.
    stages = 1
    # Whether its games can count in statistics.
    counts = True
    # Whether it can be raced on a daily or a link, and not only on fresh words.
    takes_any_puzzle = True
    # Whether it can be raced on several words at once.
    takes_grids = True

    def terms(self, chosen: Terms) -> Terms:
        """What is in force, given what the host has chosen."""
        return chosen._replace(teams=None)

    def contenders(self, tally: Tally) -> list[UUID] | None:
        """The only racers who may race in the next round, or None where whoever is present does."""
        return None

    def deal(self, racers: Sequence[UUID], placed: Mapping[UUID, int], teams: int | None) -> dict[UUID, int]:
        """Each racer's team, where some are `placed` already."""
        return {}

    @abstractmethod
    def rank(self, stages: Mapping[UUID, Sequence[Stage]], by: Ranking) -> dict[UUID, int]:
        """The racers who earned a rank in a round. The best is 1."""

    def add(self, tally: Tally, result: Result) -> Tally:
        """The tally with one more round."""
        tally = self.count(tally, result)
        ranks = self.ranks(tally)
        scores = (replace(score, worst_rank=max(score.worst_rank, ranks[score.racer])) for score in tally.scores)
        return replace(tally, scores=tuple(scores))

    def count(self, tally: Tally, result: Result) -> Tally:
        """What a round changes of the figures that the table is ranked by."""
        return tally.after(result)

    def without(self, tally: Tally, removed: Collection[UUID]) -> Tally:
        """The tally once these contenders can race no more."""
        return tally

    def out(self, tally: Tally) -> set[UUID]:
        """Those who have raced in the series, and may race no more."""
        return {score.racer for score in tally.scores if score.out_in}

    def is_finished(self, tally: Tally, rounds: int) -> bool:
        return tally.rounds >= rounds

    def merit(self, score: Score) -> tuple[int, ...]:
        """What the table is ranked by, lowest first."""
        return _by_points(score)

    def ranks(self, tally: Tally) -> dict[UUID, int]:
        return places({score.racer: self.merit(score) for score in tally.scores})

    def table(self, tally: Tally) -> list[Line]:
        """Everyone who has raced, best first."""
        ranks, lines = self.ranks(tally), []
        for score in sorted(tally.scores, key=lambda score: (ranks[score.racer], _by_points(score))):
            team, points, wins = score.earnings[-1]
            lines.append(Line(score.racer, points, wins, ranks[score.racer], team, score.earnings[:-1]))
        return lines

    def winners(self, tally: Tally) -> list[UUID]:
        """Of a finished series. Nobody wins alone, without a solve, or once they are out."""
        solved, out = any(score.solved_rounds for score in tally.scores), self.out(tally)
        first = [line.racer for line in self.table(tally) if line.rank == 1 and line.racer not in out]
        return first if solved and len(tally.scores) > 1 else []

    def team_table(self, tally: Tally) -> list[TeamLine]:
        return []


def _by_points(score: Score) -> tuple[int, int]:
    return -score.earnings[-1].points, -score.earnings[-1].wins


def fastest_solve(stages: Sequence[Stage]) -> float | None:
    """Each stage begins when the one before it ends."""
    begun = [0, *(stage.seconds for stage in stages)]
    return min(
        (to_millisecond(stage.seconds - at) for stage, at in zip(stages, begun, strict=False) if stage.solved),
        default=None,
    )
