"""A group's monthly table. As in golf the lowest score leads, and staying away does not pay."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction

from game.rules.editions import Edition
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
    edition: Edition, results: Mapping[date, Result], days: Sequence[date], today: date, founded: date = date.min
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
