"""What a format is asked. Each answer here is the usual one, and a format overrides only what it changes."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from uuid import UUID

from game.rules.ranking import Ranking, places, series_points


class Terms(NamedTuple):
    """The settings that a format may overrule."""

    rounds: int
    time_limit: int | None
    closing: int | None
    teams: int | None


class Board(NamedTuple):
    """A racer's play of one word, as far as it was in time."""

    solved: bool
    guesses: int
    hints: int
    # From the start of the round to its last guess.
    seconds: float


class Placing(NamedTuple):
    """A racer's result in an ended round."""

    rank: int | None
    ranked: bool = True
    team: int | None = None
    # The seconds of their quickest solve.
    fastest: float | None = None


# The ended rounds of a series, oldest first.
Results = Sequence[Mapping[UUID, Placing]]


class Line(NamedTuple):
    """Of a series' table."""

    racer: UUID
    points: int
    wins: int
    rank: int
    team: int | None


class TeamLine(NamedTuple):
    team: int
    points: float
    rank: int


class Format(ABC):
    name: str
    # The most words that a round gives a racer, one after another.
    boards = 1
    # Whether its games can count in statistics.
    counts = True
    # Whether it can be raced on a daily or a link, and not only on fresh words.
    takes_any_puzzle = True

    def terms(self, chosen: Terms) -> Terms:
        """What is in force, given what the host has chosen."""
        return chosen._replace(teams=None)

    def field(self, present: Sequence[UUID], results: Results) -> list[UUID]:
        """Who races in the next round."""
        return list(present)

    def deal(self, racers: Sequence[UUID], placed: Mapping[UUID, int], teams: int | None) -> dict[UUID, int]:
        """Each racer's team, where some are `placed` already."""
        return {}

    @abstractmethod
    def rank(self, boards: Mapping[UUID, Sequence[Board]], by: Ranking) -> dict[UUID, int]:
        """The racers who earned a rank in a round. The best is 1."""

    def out(self, results: Results) -> set[UUID]:
        """Those who have raced in the series, and may race no more."""
        return set()

    def is_finished(self, results: Results, rounds: int) -> bool:
        return len(results) >= rounds

    def table(self, results: Results) -> list[Line]:
        """Everyone who has raced, best first."""
        points, wins = Counter[UUID](), Counter[UUID]()
        for result in results:
            points.update(points_in(result))
            wins.update(racer for racer, placing in result.items() if placing.rank == 1)
        teams = {racer: placing.team for result in results for racer, placing in result.items()}
        scores = {racer: (-points[racer], -wins[racer]) for racer in teams}
        ranks = places(self.merits(scores, results))
        order = sorted(teams, key=lambda racer: (ranks[racer], scores[racer]))
        return [Line(racer, points[racer], wins[racer], ranks[racer], teams[racer]) for racer in order]

    def winners(self, results: Results) -> list[UUID]:
        """Of a finished series. Nobody wins alone, or without a solve."""
        table = self.table(results)
        contested = len(table) > 1 and any(line.points for line in table)
        return [line.racer for line in table if contested and line.rank == 1]

    def merits(self, scores: Mapping[UUID, tuple[int, ...]], results: Results) -> Mapping[UUID, tuple[int, ...]]:
        """What the table is ranked by, lowest first. `scores` are series points and then wins, both negated."""
        return scores

    def team_table(self, results: Results) -> list[TeamLine]:
        return []


def fastest_solve(boards: Sequence[Board]) -> float | None:
    """Each board begins when the one before it ends."""
    begun = [0, *(board.seconds for board in boards)]
    return min(
        (round(board.seconds - at, 3) for board, at in zip(boards, begun, strict=False) if board.solved), default=None
    )


def points_in(result: Mapping[UUID, Placing]) -> dict[UUID, int]:
    field = sum(placing.ranked for placing in result.values())
    return {racer: series_points(placing.rank, field) for racer, placing in result.items()}
