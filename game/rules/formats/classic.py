from collections.abc import Mapping, Sequence
from uuid import UUID

from game.rules.formats.format import Format, Stage
from game.rules.ranking import Ranking, Solve, places, rank


class Classic(Format):
    """One word a round."""

    name = "classic"

    def rank(self, stages: Mapping[UUID, Sequence[Stage]], by: Ranking) -> dict[UUID, int]:
        solved = {racer: stage for racer, (stage,) in stages.items() if stage.solved}
        ranks = rank({racer: Solve(stage.guesses, stage.hints, stage.seconds) for racer, stage in solved.items()}, by)
        partly = {racer: (-stage.grids_solved,) for racer, (stage,) in stages.items() if stage.earns_a_rank}
        return places(partly) | ranks
