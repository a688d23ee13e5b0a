from datetime import UTC, date, datetime, time, timedelta

import pytest

from game.rules.calendar import DAY
from leaderboard.rules.streaks import best_streak, current_streak, excused_days, joining_day, with_carried_streak

TODAY = date(2027, 3, 10)


def days(pattern):
    """W is won, L lost and a dot unplayed. Today is just before the bar."""
    past, _, future = pattern.partition("|")
    return {TODAY + place * DAY: day == "W" for place, day in enumerate(past + future, 1 - len(past)) if day != "."}


@pytest.mark.parametrize(
    ("pattern", "current", "best"),
    [
        (".|", 0, 0),
        ("WWW|", 3, 3),
        ("WWW.|", 3, 3),
        ("WWW..|", 0, 3),
        ("WWWL|", 0, 3),
        ("WWWLW|", 1, 3),
        ("W.WW|", 2, 2),
        ("WWL.|", 0, 2),
        ("WW|W", 3, 3),
        ("WW.|W", 2, 2),
        ("WL|W", 1, 1),
        ("WW|L", 0, 2),
        ("WW.|L", 0, 2),
    ],
)
def test_streak(pattern, current, best):
    assert (current_streak(days(pattern), TODAY), best_streak(days(pattern))) == (current, best)


@pytest.mark.parametrize(
    ("when_typed", "later", "days_later", "streak"),
    [
        (".|", ".|", 0, 10),
        (".|", "W|", 0, 11),
        (".|", "L|", 0, 0),
        (".|", ".|W", 1, 11),
        (".|", ".|", 2, 0),
        ("WWW|", "WWW|", 0, 13),
        ("WW.|", "WW.|", 0, 12),
        ("WWW.W|", "WWW.W|", 0, 11),
        ("WL|", "WL|", 0, 0),
    ],
)
def test_a_carried_streak_of_ten_goes_on_here(when_typed, later, days_later, streak):
    joined = with_carried_streak(days(later), 10, joining_day(days(when_typed), TODAY))
    assert current_streak(joined, TODAY + days_later * DAY) == streak


def streaks(pattern, days_off=(), jump=0):
    """Today is a Wednesday. The last daily is played on a clock that is `jump` hours ahead."""
    won = days(pattern)
    midnights = {day: datetime.combine(day + 2 * DAY, time(), UTC) for day in won}
    deadlines = {day: at - timedelta(hours=jump * (day == max(won))) for day, at in midnights.items()}
    excused = excused_days(won, deadlines, days_off)
    return current_streak(won, TODAY, excused), best_streak(won, excused)


@pytest.mark.parametrize(
    ("pattern", "days_off", "expected"),
    [
        ("WW..WWW|", [6, 7], (5, 5)),
        ("WWLLWWW|", [6, 7], (5, 5)),
        ("WWWWWWW|", [6, 7], (7, 7)),
        ("WW..WWW|", [6], (3, 3)),
        ("WW...WW|", [6, 7], (2, 2)),
        ("WWL|", [3], (2, 2)),
        ("WW..|", [2], (2, 2)),
        ("WW...|", [2], (0, 2)),
        ("WW.|L", [4], (2, 2)),
        ("L..|", [1, 2, 3], (0, 0)),
    ],
)
def test_a_day_off_adds_when_won_and_otherwise_changes_nothing(pattern, days_off, expected):
    assert streaks(pattern, days_off) == expected


@pytest.mark.parametrize(
    ("pattern", "jump", "expected"),
    [
        ("WW.W|", 6, (3, 3)),
        ("WW.W|", 5.75, (1, 2)),
        ("WW.W|", -19, (1, 2)),
        ("WW..W|", 19, (1, 2)),
        ("WWLW|", 19, (1, 2)),
        ("W.WW|", 19, (2, 2)),
        ("WW.L|", 19, (0, 2)),
    ],
)
def test_a_jump_forward_of_six_hours_forgives_one_unplayed_day(pattern, jump, expected):
    assert streaks(pattern, jump=jump) == expected


def test_travel_forgives_a_day_beside_days_off():
    assert streaks("WW...W.|", [6, 7], jump=19) == (3, 3)
