from collections.abc import Mapping, Sequence
from uuid import UUID

from game.rules.formats.format import Board, Format
from game.rules.ranking import Ranking, Solve, rank


class Classic(Format):
    """One word a round."""

    name = "classic"

    def rank(self, boards: Mapping[UUID, Sequence[Board]], by: Ranking) -> dict[UUID, int]:
        solved = {racer: board for racer, (board,) in boards.items() if board.solved}
        return rank({racer: Solve(board.guesses, board.hints, board.seconds) for racer, board in solved.items()}, by)
