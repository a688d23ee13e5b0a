"""The boards, and what a player's results score on them."""

from collections.abc import Container, Mapping
from datetime import date
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from game.rules.calendar import DAY
from leaderboard.rules.results import Result
from leaderboard.rules.streaks import current_streak


class Leaderboard(StrEnum):
    TODAY = "today"
    WEEK = "week"
    MONTH = "month"
    ALL_TIME = "all-time"
    STREAKS = "streaks"
    RACES = "races"
    RATING = "rating"


POINTS_LEADERBOARDS = (Leaderboard.TODAY, Leaderboard.WEEK, Leaderboard.MONTH, Leaderboard.ALL_TIME)


class Stretch(NamedTuple):
    """Days on which a streak keeps one length, if its player finishes no further daily."""

    length: int
    first: date
    last: date


def period_start(leaderboard: Leaderboard, day: date) -> date | None:
    """The first day of the board's period that holds this day. None for a board that never starts afresh."""
    match leaderboard:
        case Leaderboard.TODAY:
            return day
        case Leaderboard.WEEK:
            return day - day.weekday() * DAY
        case Leaderboard.MONTH:
            return day.replace(day=1)
    return None


def period_points(
    leaderboard: Leaderboard, results: Mapping[date, Result], oldest: date
) -> dict[date | None, list[int]]:
    """Each daily's points by period, leaving out the periods that were over by the day `oldest`."""
    first = period_start(leaderboard, oldest) or date.min
    periods: dict[date | None, list[int]] = {}
    for day, result in results.items():
        if day >= first:
            periods.setdefault(period_start(leaderboard, day), []).append(result.points)
    return periods


def streak_stretches(won: Mapping[date, bool], today: date, excused: Container[date] = ()) -> list[Stretch]:
    days = [today + ahead * DAY for ahead in range((max(won, default=today) - today).days + 2)]
    runs = [(length, list(run)) for length, run in groupby(days, lambda day: current_streak(won, day, excused))]
    return [Stretch(length, run[0], run[-1]) for length, run in runs if length]
