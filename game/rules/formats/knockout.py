from collections.abc import Mapping, Sequence
from math import ceil
from uuid import UUID

from game.rules.formats.classic import Classic
from game.rules.formats.format import Placing, Results, Terms

MOST_ROUNDS = 10


class Knockout(Classic):
    """Classic rounds until one racer is left."""

    name = "knockout"

    def terms(self, chosen: Terms) -> Terms:
        return super().terms(chosen)._replace(rounds=MOST_ROUNDS)

    def field(self, present: Sequence[UUID], results: Results) -> list[UUID]:
        """Whoever is still in keeps their place while away, and goes out as anyone does who has not solved."""
        return _still_in(results) if results else list(present)

    def out(self, results: Results) -> set[UUID]:
        return {racer for result in results for racer in result} - set(_still_in(results))

    def is_finished(self, results: Results, rounds: int) -> bool:
        return len(_still_in(results)) <= 1 or super().is_finished(results, rounds)

    def merits(self, scores: Mapping[UUID, tuple[int, ...]], results: Results) -> Mapping[UUID, tuple[int, ...]]:
        last_rounds = {racer: number for number, result in enumerate(results) for racer in result}
        out = self.out(results)
        return {racer: (1, -last_rounds[racer]) if racer in out else (0, *score) for racer, score in scores.items()}


def _still_in(results: Results) -> list[UUID]:
    return _survivors(results[-1]) if results else []


def _survivors(result: Mapping[UUID, Placing]) -> list[UUID]:
    """The worst quarter go out, with anyone tied with them, unless that is everyone."""
    ranks = {racer: placing.rank or len(result) + 1 for racer, placing in result.items()}
    worst = sorted(ranks.values(), reverse=True)[: ceil(len(ranks) / 4)]
    return [racer for racer, rank in ranks.items() if rank not in worst] or list(result)
