from collections.abc import Mapping, Sequence
from uuid import UUID

from game.rules.formats.format import Board, Format, Terms
from game.rules.ranking import Ranking, places

USUAL_SECONDS = 180


class Sprint(Format):
    """As many words as a racer can solve before the time is up."""

    name = "sprint"
    boards = 200
    counts = False
    takes_any_puzzle = False

    def terms(self, chosen: Terms) -> Terms:
        return super().terms(chosen)._replace(time_limit=chosen.time_limit or USUAL_SECONDS, closing=None)

    def rank(self, boards: Mapping[UUID, Sequence[Board]], by: Ranking) -> dict[UUID, int]:
        solves = {racer: [board for board in own if board.solved] for racer, own in boards.items()}
        return places({racer: _score(solved) for racer, solved in solves.items() if solved})


def _score(solved: Sequence[Board]) -> tuple[float, ...]:
    return -len(solved), sum(board.guesses for board in solved), solved[-1].seconds
