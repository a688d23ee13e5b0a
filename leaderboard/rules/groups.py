"""A group's members and its table. As in golf the lowest score leads, and staying away does not pay."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from typing import NamedTuple
from uuid import UUID

from game.rules.editions import Edition
from game.rules.text.names import all_told_apart
from leaderboard.rules.results import Result, most_guesses

LOST, MISSED, TO_COME = "lost", "missed", "to-come"
# Over, on this member's clock, before there was a group.
TOO_EARLY = "too-early"


@dataclass
class Scorecard:
    # For each day the guesses of a win, or one of the words above.
    days: list[int | str]
    won: int
    lost: int
    average: Fraction | None
    hints: int

    @property
    def order(self) -> tuple[bool, Fraction, int]:
        return self.average is None, self.average or Fraction(), self.hints


def loss_cost(edition: Edition) -> int:
    return most_guesses(edition) + 1


def scorecard(
    edition: Edition, results: Mapping[date, Result], days: Sequence[date], today: date, founded: date
) -> Scorecard:
    """`today` and `founded` are on the member's own clock: a day is missed only once it is over for them."""
    outcomes = [_outcome(results[day]) if day in results else unplayed(day, today, founded) for day in days]
    wins = [outcome for outcome in outcomes if isinstance(outcome, int)]
    lost = outcomes.count(LOST) + outcomes.count(MISSED)
    average = Fraction(sum(wins) + lost * loss_cost(edition), len(wins) + lost) if wins or lost else None
    return Scorecard(outcomes, len(wins), lost, average, sum(results[day].hints for day in days if day in results))


def unplayed(day: date, today: date, founded: date) -> str:
    """Say what a day with no result is for a member, whose own clock gives `today` and `founded`."""
    return TOO_EARLY if day < founded else MISSED if day < today else TO_COME


def _outcome(result: Result) -> int | str:
    return result.guesses if result.won else LOST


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


def member_names(names: Mapping[UUID, str], longest: int) -> dict[UUID, str]:
    """Give each member a name of their own. Of two alike, the one who joined later gets a number."""
    # Earlier releases let a guest empty their name.
    spoken = [name or f"Player {1000 + player_id.int % 9000}" for player_id, name in names.items()]
    return dict(zip(names, all_told_apart(spoken, longest), strict=True))


class Member(NamedTuple):
    id: UUID
    name: str
    timezone: str
