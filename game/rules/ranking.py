from bisect import bisect_left
from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

Racer = TypeVar("Racer")


class Ranking(StrEnum):
    GUESSES = "guesses"
    TIME = "time"


class Solve(NamedTuple):
    guesses: int
    hints: int
    seconds: float


def rank(solves: Mapping[Racer, Solve], by: Ranking) -> dict[Racer, int]:
    """The best rank is 1, and equal solves share a rank."""
    return places({racer: (solve.seconds,) if by == Ranking.TIME else solve for racer, solve in solves.items()})


def places(keys: Mapping[Racer, tuple[Any, ...]]) -> dict[Racer, int]:
    """The lowest key is first. Equal ones share a place, and the next is skipped: 1, 2, 2, 4."""
    order = sorted(keys.values())
    return {racer: bisect_left(order, key) + 1 for racer, key in keys.items()}


def series_points(rank: int | None, field: int) -> int:
    """One point for solving, and one for each racer of the `field` left behind."""
    return 0 if rank is None else field - rank + 1
