"""What a finished series honours besides its winners. A title that several would share is not given."""

from collections.abc import Mapping
from typing import NamedTuple
from uuid import UUID

from game.rules.formats.format import Format, Results

STEADY_FROM_ROUNDS = 3


class Title(NamedTuple):
    name: str
    racer: UUID
    # Seconds, places climbed, or rounds.
    figure: float


def titles(rules: Format, results: Results) -> list[Title]:
    final = {line.racer: line.rank for line in rules.table(results)}
    if len(final) < 2:
        return []
    solves = [
        (placing.fastest, racer) for each in results for racer, placing in each.items() if placing.fastest is not None
    ]
    lines_on_the_way = [line for played in range(1, len(results)) for line in rules.table(results[:played])]
    climbs = [(line.rank - final[line.racer], line.racer) for line in lines_on_the_way if line.rank > final[line.racer]]
    steady = [racer for racer in final if all(racer in each and each[racer].rank for each in results)]
    return [
        *_earned("fastest", {racer: seconds for seconds, racer in sorted(solves, reverse=True)}, lowest=True),
        *_earned("comeback", {racer: places for places, racer in sorted(climbs)}),
        *_earned("steady", dict.fromkeys(steady if len(results) >= STEADY_FROM_ROUNDS else [], len(results))),
    ]


def _earned(name: str, figures: Mapping[UUID, float], *, lowest: bool = False) -> list[Title]:
    best = (min if lowest else max)(figures.values(), default=None)
    holders = [Title(name, racer, figure) for racer, figure in figures.items() if figure == best]
    return holders if len(holders) == 1 else []
