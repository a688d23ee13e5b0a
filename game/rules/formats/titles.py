"""What a finished series honours besides its winners. A title that several would share is not given."""

from collections.abc import Mapping
from typing import NamedTuple
from uuid import UUID

from game.rules.formats.format import Format
from game.rules.formats.tally import Tally

STEADY_FROM_ROUNDS = 3


class Title(NamedTuple):
    name: str
    racer: UUID
    # Seconds, places climbed, or rounds.
    figure: float


def titles(rules: Format, tally: Tally) -> list[Title]:
    final = {line.racer: line.rank for line in rules.table(tally)}
    if len(final) < 2:
        return []
    fastest = {score.racer: score.fastest for score in tally.scores if score.fastest is not None}
    climbs = {score.racer: score.worst_rank - final[score.racer] for score in tally.scores}
    steady = [score.racer for score in tally.scores if score.solved_rounds == tally.rounds >= STEADY_FROM_ROUNDS]
    return [
        *_earned("fastest", fastest, lowest=True),
        *_earned("comeback", {racer: places for racer, places in climbs.items() if places > 0}),
        *_earned("steady", dict.fromkeys(steady, tally.rounds)),
    ]


def _earned(name: str, figures: Mapping[UUID, float], *, lowest: bool = False) -> list[Title]:
    best = (min if lowest else max)(figures.values(), default=None)
    holders = [Title(name, racer, figure) for racer, figure in figures.items() if figure == best]
    return holders if len(holders) == 1 else []
