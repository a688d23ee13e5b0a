from collections.abc import Collection
from math import ceil
from uuid import UUID

from msgspec.structs import replace

from game.rules.formats.classic import Classic
from game.rules.formats.format import Terms
from game.rules.formats.tally import Result, Score, Tally

MOST_ROUNDS = 10


class Knockout(Classic):
    """Classic rounds until one racer is left."""

    name = "knockout"

    def terms(self, chosen: Terms) -> Terms:
        return super().terms(chosen)._replace(rounds=MOST_ROUNDS)

    def contenders(self, tally: Tally) -> list[UUID] | None:
        """Whoever is still in keeps their place while away, and goes out as anyone does who has not solved."""
        return [score.racer for score in tally.scores if not score.out_in] if tally.rounds else None

    def count(self, tally: Tally, result: Result) -> Tally:
        tally, survivors = super().count(tally, result), set(_survivors(result))
        scores = (
            replace(score, out_in=None if score.racer in survivors else score.out_in or tally.rounds)
            for score in tally.scores
        )
        return replace(tally, scores=tuple(scores))

    def without(self, tally: Tally, removed: Collection[UUID]) -> Tally:
        """They are out in the round that they would have raced next."""
        scores = (
            replace(score, out_in=tally.rounds + 1) if score.racer in removed else score for score in tally.scores
        )
        return replace(tally, scores=tuple(scores))

    def is_finished(self, tally: Tally, rounds: int) -> bool:
        return len(self.contenders(tally) or []) <= 1 or super().is_finished(tally, rounds)

    def merit(self, score: Score) -> tuple[int, ...]:
        """Of those who went out in one round, whoever raced in it is ahead of whoever did not."""
        return (1, -score.out_in, -score.last_round) if score.out_in else (0, *super().merit(score))


def _survivors(result: Result) -> list[UUID]:
    """The worst quarter go out, with anyone tied with them, unless that is everyone."""
    ranks = {racer: placing.rank or len(result) + 1 for racer, placing in result.items()}
    worst = sorted(ranks.values(), reverse=True)[: ceil(len(ranks) / 4)]
    return [racer for racer, rank in ranks.items() if rank not in worst] or list(result)
