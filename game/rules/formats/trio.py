import math
from collections.abc import Mapping, Sequence
from uuid import UUID

from game.rules.formats.format import Format, Stage, Terms
from game.rules.ranking import Ranking, places

WORDS = 3
USUAL_SECONDS = 7 * 60
# Longer, so that a slow solver is seldom cut off. Nobody has to wait for it, since a match's finishers may go.
MATCH_SECONDS = 9 * 60
# Each further grid adds this much to a match.
SECONDS_A_GRID = 3 * 60


class Trio(Format):
    """Three words, each racer at their own pace. The fewest guesses in all wins."""

    name = "trio"
    stages = WORDS
    takes_any_puzzle = False

    def terms(self, chosen: Terms) -> Terms:
        return super().terms(chosen)._replace(time_limit=chosen.time_limit or USUAL_SECONDS, closing=None)

    def rank(self, stages: Mapping[UUID, Sequence[Stage]], by: Ranking) -> dict[UUID, int]:
        return places({racer: _score(own) for racer, own in stages.items() if any(each.earns_a_rank for each in own)})


def total_guesses(stages: Sequence[Stage]) -> int:
    """A word that is lost, or not finished, counts as one guess more than it allows."""
    solves = [stage.guesses for stage in stages if stage.solved]
    return sum(solves) + (WORDS - len(solves)) * (stages[0].allowed + 1)


def _score(stages: Sequence[Stage]) -> tuple[float, ...]:
    last = stages[-1]
    is_done = len(stages) == WORDS and (last.solved or last.guesses == last.allowed)
    grids = sum(stage.grids_solved for stage in stages)
    return -grids, total_guesses(stages), sum(stage.hints for stage in stages), last.seconds if is_done else math.inf
