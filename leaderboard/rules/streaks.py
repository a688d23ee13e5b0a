"""Streaks. `won` tells, for each day whose daily was finished and counts, whether it was won.

An `excused` day adds to a streak if it was won, and otherwise leaves it as it is.
"""

from collections.abc import Collection, Container, Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import islice, pairwise

from game.rules.calendar import DAY

MOST_DAYS_OFF = 3
SHORTEST_JUMP = timedelta(hours=6)


@dataclass(frozen=True)
class ExcusedDays:
    # ISO weekdays.
    days_off: Collection[int] = ()
    travelled: Collection[date] = ()

    def __contains__(self, day: object) -> bool:
        return isinstance(day, date) and (day.isoweekday() in self.days_off or day in self.travelled)


def excused_days(
    won: Mapping[date, bool], deadlines: Mapping[date, datetime], days_off: Collection[int] = ()
) -> ExcusedDays:
    """Days off, and the one unplayed day that would break the streak between two wins across a jump of the clock.

    A daily's deadline is a midnight on its player's clock, so two of them tell how far that clock has moved.
    """
    travelled = set()
    for earlier, later in pairwise(sorted(day for day, result in won.items() if result)):
        if (gap := later - earlier) > DAY and gap - (deadlines[later] - deadlines[earlier]) >= SHORTEST_JUMP:
            breaking = list(islice((day for day in _between(earlier, later) if day.isoweekday() not in days_off), 2))
            if len(breaking) == 1 and breaking[0] not in won:
                travelled.add(breaking[0])
    return ExcusedDays(days_off, travelled)


def current_streak(won: Mapping[date, bool], today: date, excused: Container[date] = ()) -> int:
    """Days after today can have a result: a race opens a daily early, and a player can fly west."""
    latest = max(won, default=today)
    streak = len(_run_ending(won, latest, excused)) if latest >= today else 0
    if today not in won and all(result or day in excused for day, result in won.items() if day > today):
        return max(streak, len(_run_ending(won, today - DAY, excused)))
    return streak


def best_streak(won: Mapping[date, bool], excused: Container[date] = ()) -> int:
    best, run, previous = 0, 0, None
    for day in sorted(day for day, result in won.items() if result):
        goes_on = previous and (day - previous == DAY or all(each in excused for each in _between(previous, day)))
        run = run + 1 if goes_on else 1
        best, previous = max(best, run), day
    return best


def joining_day(won: Mapping[date, bool], today: date, excused: Container[date] = ()) -> date:
    """Where a streak carried over today is attached: at the start of the run that the player is on."""
    if won.get(today) is False and today not in excused:
        return today
    return min(_run_ending(won, today - DAY, excused), default=today)


def with_carried_streak(
    won: Mapping[date, bool], streak: int, joins_on: date, excused: Container[date] = ()
) -> dict[date, bool]:
    """The days since `joins_on`, after `streak` days won. That day itself may have been played in the other game."""
    # The run may since have grown backwards: the player's clock was behind, or they have chosen days off.
    joins_on = joining_day(won, joins_on, excused)
    last = joins_on - DAY if joins_on in won else joins_on
    carried = {last - back * DAY: True for back in range(streak)}
    return carried | {day: result for day, result in won.items() if day >= joins_on}


def _run_ending(won: Mapping[date, bool], day: date, excused: Container[date]) -> list[date]:
    """Its days won, newest first."""
    run, first = [], min(won, default=day)
    while day >= first and (won.get(day) or day in excused):
        if won.get(day):
            run.append(day)
        day -= DAY
    return run


def _between(earlier: date, later: date) -> Iterator[date]:
    return (earlier + ahead * DAY for ahead in range(1, (later - earlier).days))
