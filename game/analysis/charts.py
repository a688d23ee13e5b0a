"""The geometry of the pictures. Counts of words are drawn on a log scale, where halving is always the same step.

Coordinates are whole numbers, because a template would write a fraction with the language's decimal comma.
"""

from dataclasses import dataclass
from math import log
from typing import NamedTuple

from game.analysis.queries import Crowd, RacerAnalysis

# As many as analysis.css has colours and dashes for. Other racers are drawn in grey.
STYLES = 6
_LEFT, _RIGHT, _TOP, _ONE_LEFT, _SOLVED = 62, 328, 14, 186, 222


class Outcome(NamedTuple):
    guesses: int | None  # None for a loss.
    players: int
    width: int
    own: bool


@dataclass(frozen=True)
class Line:
    racer: RacerAnalysis
    style: int | None
    points: list[tuple[int, int]]

    @property
    def path(self) -> str:
        return " ".join(f"{x},{y}" for x, y in self.points)


@dataclass(frozen=True)
class RaceChart:
    lines: list[Line]
    # (count of words, y), and (guess number, x).
    levels: list[tuple[int, int]]
    columns: list[tuple[int, int]]
    left: int = _LEFT
    right: int = _RIGHT
    solved: int = _SOLVED

    @property
    def painted(self) -> list[Line]:
        """The grey ones at the back."""
        return sorted(self.lines, key=lambda line: -(line.style or STYLES + 1))


def bar_width(words: int, start: int) -> int:
    """In per cent. One word still gets a sliver."""
    return round(3 + 97 * _height(words, start))


def outcome_bars(crowd: Crowd, guesses: int | None, *, finished: bool) -> list[Outcome]:
    counts: list[tuple[int | None, int]] = [*enumerate(crowd.wins, 1), (None, crowd.losses)]
    most = max(1, *crowd.wins, crowd.losses)
    return [Outcome(row, players, round(100 * players / most), finished and row == guesses) for row, players in counts]


def race_chart(racers: list[RacerAnalysis], featured: list[RacerAnalysis]) -> RaceChart:
    start = max((racer.review.start for racer in racers), default=1)
    rows = max([1, *(len(racer.review.steps) for racer in racers)])
    coloured = list(dict.fromkeys(racer.entry.racer for racer in [*featured, *racers] if racer.review.steps))[:STYLES]

    def x(row: int) -> int:
        return round(_LEFT + (_RIGHT - _LEFT) * row / rows)

    def y(words: int) -> int:
        return round(_ONE_LEFT - (_ONE_LEFT - _TOP) * _height(words, start))

    def line(racer: RacerAnalysis) -> Line:
        style = coloured.index(racer.entry.racer) + 1 if racer.entry.racer in coloured else None
        heights = [y(start), *(_SOLVED if step.won else y(step.after) for step in racer.review.steps)]
        return Line(racer, style, [(x(row), height) for row, height in enumerate(heights)])

    levels = [10**power for power in range(len(str(start))) if y(10**power) - y(start) > 14]
    return RaceChart(
        [line(racer) for racer in racers],
        [(words, y(words)) for words in [*levels, start]],
        [(row, x(row)) for row in range(1, rows + 1)],
    )


def _height(words: int, start: int) -> float:
    return log(words) / log(start) if start > 1 else 0
