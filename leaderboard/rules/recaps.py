"""What is worth telling about a group's week or month."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction

from leaderboard.rules.monthly import LOST, Scorecard


@dataclass
class Recap:
    # Nothing is left to play, so the leaders have won.
    over: bool
    leaders: list[str]
    average: Fraction
    best_solve: int
    best_solvers: list[str]
    most_solved: int
    keenest: list[str]
    # None until two days can be compared.
    toughest_day: date | None


def recap(cards: Sequence[tuple[str, Scorecard]], days: Sequence[date], loss_cost: int, *, over: bool) -> Recap | None:
    """From the members' names and cards. None if nobody has solved a word."""
    solves = [outcome for _, card in cards for outcome in card.days if isinstance(outcome, int)]
    if not solves:
        return None
    top, best_solve, most_solved = min(card.order for _, card in cards), min(solves), max(card.won for _, card in cards)
    return Recap(
        over=over,
        leaders=[name for name, card in cards if card.order == top],
        average=top[1],
        best_solve=best_solve,
        best_solvers=[name for name, card in cards if best_solve in card.days],
        most_solved=most_solved,
        keenest=[name for name, card in cards if card.won == most_solved],
        toughest_day=_toughest_day([card for _, card in cards], days, loss_cost),
    )


def _toughest_day(cards: Sequence[Scorecard], days: Sequence[date], loss_cost: int) -> date | None:
    """By the mean guesses of those who played it."""
    means = {}
    for day, *outcomes in zip(days, *(card.days for card in cards), strict=True):
        if costs := [each for each in outcomes if isinstance(each, int)] + [loss_cost] * outcomes.count(LOST):
            means[day] = Fraction(sum(costs), len(costs))
    return max(means, key=lambda day: means[day]) if len(means) > 1 else None
