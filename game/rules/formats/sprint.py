from collections.abc import Mapping, Sequence
from uuid import UUID

from game.rules.formats.format import Format, Stage, Terms
from game.rules.ranking import Ranking, places

USUAL_SECONDS = 180


class Sprint(Format):
    """As many words as a racer can solve before the time is up."""

    name = "sprint"
    stages = 200
    counts = False
    takes_any_puzzle = takes_grids = False

    def terms(self, chosen: Terms) -> Terms:
        return super().terms(chosen)._replace(time_limit=chosen.time_limit or USUAL_SECONDS, closing=None)

    def rank(self, stages: Mapping[UUID, Sequence[Stage]], by: Ranking) -> dict[UUID, int]:
        solves = {racer: [stage for stage in own if stage.solved] for racer, own in stages.items()}
        return places({racer: _score(solved) for racer, solved in solves.items() if solved})


def _score(solved: Sequence[Stage]) -> tuple[float, ...]:
    return -len(solved), sum(stage.guesses for stage in solved), solved[-1].seconds
