"""What the ended rounds of a series add up to. Each round is added once, so no table reads the rounds again."""

from collections.abc import Mapping
from typing import NamedTuple
from uuid import UUID

from msgspec import Struct
from msgspec.structs import replace

from game.rules.ranking import series_points


class Placing(NamedTuple):
    """A racer's result in an ended round."""

    rank: int | None
    ranked: bool = True
    team: int | None = None
    # The seconds of their quickest solve.
    fastest: float | None = None


Result = Mapping[UUID, Placing]


class Earnings(NamedTuple):
    """What a racer has earned for one team, or for themselves in a format that has none."""

    team: int | None
    points: int = 0
    wins: int = 0


class Score(Struct, frozen=True, array_like=True):
    """A racer's part in a series. It is stored as a list, so a new field goes last and has a default."""

    racer: UUID
    # The last is for the team that they last raced for.
    earnings: tuple[Earnings, ...] = ()
    last_round: int = 0
    solved_rounds: int = 0
    fastest: float | None = None
    # The lowest that they have stood in the table.
    worst_rank: int = 0
    # The round in which they were knocked out.
    out_in: int | None = None

    def after(self, round: int, placing: Placing, points: int) -> "Score":
        earned = {each.team: each for each in self.earnings}
        team, points_before, wins = earned.pop(placing.team, Earnings(placing.team))
        return replace(
            self,
            earnings=(*earned.values(), Earnings(team, points_before + points, wins + (placing.rank == 1))),
            last_round=round,
            solved_rounds=self.solved_rounds + bool(placing.rank),
            fastest=min((each for each in (self.fastest, placing.fastest) if each is not None), default=None),
        )


class Tally(Struct, frozen=True):
    rounds: int = 0
    # In the order in which they first raced.
    scores: tuple[Score, ...] = ()
    # Each team's points as a fraction, such as "7/3", so that a tie is exact.
    team_points: dict[int, str] = {}

    def after(self, result: Result) -> "Tally":
        scores = {score.racer: score for score in self.scores}
        for racer, points in points_in(result).items():
            scores[racer] = scores.get(racer, Score(racer)).after(self.rounds + 1, result[racer], points)
        return replace(self, rounds=self.rounds + 1, scores=tuple(scores.values()))


def points_in(result: Result) -> dict[UUID, int]:
    field = sum(placing.ranked for placing in result.values())
    return {racer: series_points(placing.rank, field) for racer, placing in result.items()}
