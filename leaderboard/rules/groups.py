"""A group's members and its table. As in golf the lowest score leads, and a few days away do no harm."""

from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from fractions import Fraction
from itertools import count, takewhile
from typing import NamedTuple
from uuid import UUID

from game.rules.calendar import DAY
from game.rules.editions import Edition
from game.rules.text.names import all_told_apart
from leaderboard.rules.results import Result, most_guesses

DAYS_FOR_A_DROP = 4
LOST, MISSED, TO_COME = "lost", "missed", "to-come"
# Over, on this member's clock, before they joined.
TOO_EARLY = "too-early"


@dataclass
class Scorecard:
    # For each day the guesses of a win, or one of the words above.
    days: list[int | str]
    won: int
    lost: int
    # Of the days that are left after the worst are dropped.
    average: float | None
    hints: int
    is_ranked: bool
    # The places in `days` of those that are dropped.
    dropped: list[int]

    @property
    def order(self) -> tuple[bool, bool, float, int]:
        return not self.is_ranked, self.average is None, self.average or 0, self.hints


def loss_cost(edition: Edition) -> int:
    return most_guesses(edition) + 1


def scorecard(
    results: Mapping[date, Result], days: Sequence[date], today: date, joined: date, loss: int, *, drops: bool = True
) -> Scorecard:
    """`days` are the playing days so far. A day is missed only once it is over on the member's own clock."""
    outcomes = [
        _outcome(results[day]) if day in results and day >= joined else unplayed(day, today, joined) for day in days
    ]
    costs = {
        place: each if isinstance(each, int) else loss
        for place, each in enumerate(outcomes)
        if each not in (TO_COME, TOO_EARLY)
    }
    worst_first = sorted(costs, key=lambda place: -costs[place])
    dropped = worst_first[: len(costs) // DAYS_FOR_A_DROP if drops else 0]
    kept = [cost for place, cost in costs.items() if place not in dropped]
    won = sum(isinstance(each, int) for each in outcomes)
    return Scorecard(
        outcomes,
        won,
        lost=len(costs) - won,
        average=sum(kept) / len(kept) if kept else None,
        hints=sum(results[days[place]].hints for place in costs if days[place] in results),
        is_ranked=bool(kept) and 3 * len(costs) >= len(days) - outcomes.count(TO_COME),
        dropped=dropped,
    )


def unplayed(day: date, today: date, joined: date) -> str:
    """Say what a day with no result is for a member, whose own clock gives `today` and `joined`."""
    return TOO_EARLY if day < joined else MISSED if day < today else TO_COME


def playing_days_back(day: date, weekdays: Collection[int]) -> Iterator[date]:
    """From this day itself, without end."""
    return (each for each in (day - back * DAY for back in count()) if each.isoweekday() in weekdays)


def group_streak(won: Container[date], weekdays: Collection[int], today: date) -> int:
    """Today does not break it while it is still unwon."""
    days = playing_days_back(today if today in won else today - DAY, weekdays)
    return sum(1 for _ in takewhile(won.__contains__, days))


def _outcome(result: Result) -> int | str:
    return result.guesses if result.won else LOST


@dataclass
class Recap:
    # Nothing is left to play, so the leaders have won.
    over: bool
    leaders: list[str]
    average: float
    best_solve: int
    best_solvers: list[str]
    most_solved: int
    keenest: list[str]
    # None until two days can be compared.
    toughest_day: date | None


def recap(cards: Sequence[tuple[str, Scorecard]], days: Sequence[date], loss_cost: int, *, over: bool) -> Recap | None:
    """From the members' names and cards. None if nobody has solved a word."""
    solves = [outcome for _, card in cards for outcome in card.days if isinstance(outcome, int)]
    if not (solves and any(card.is_ranked for _, card in cards)):
        return None
    top, best_solve, most_solved = min(card.order for _, card in cards), min(solves), max(card.won for _, card in cards)
    return Recap(
        over=over,
        leaders=[name for name, card in cards if card.order == top],
        average=top[2],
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
    joined_at: datetime
