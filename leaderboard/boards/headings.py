"""What each board is called, and what it says of itself."""

from datetime import date
from typing import Any

from django.utils.translation import gettext_lazy as _

from leaderboard.rules.boards import POINTS_LEADERBOARDS, Leaderboard, period_start
from leaderboard.statistics.choices import variant_context
from leaderboard.statistics.results import Variant

TITLES = {
    Leaderboard.TODAY: _("Today"),
    Leaderboard.WEEK: _("This week"),
    Leaderboard.MONTH: _("This month"),
    Leaderboard.ALL_TIME: _("All time"),
    Leaderboard.STREAKS: _("Streaks"),
    Leaderboard.RACES: _("Race wins"),
    Leaderboard.RATING: _("Rating"),
}
RANKINGS = {
    Leaderboard.TODAY: _("Ranked by points on today's word."),
    Leaderboard.WEEK: _("Ranked by points from the daily words since Monday."),
    Leaderboard.MONTH: _("Ranked by points from this month's daily words."),
    Leaderboard.ALL_TIME: _("Ranked by points from all daily words, each played on its day."),
    Leaderboard.STREAKS: _("Ranked by daily words won in a row, with no days off, for those who count their streak."),
    Leaderboard.RACES: _("Ranked by rounds won against people. Sprints, archive games and challenges don't count."),
    Leaderboard.RATING: _("Ranked by rating, which only matches move. You're on it after ten of them."),
}


def heading_context(variant: Variant, leaderboard: Leaderboard, today: date) -> dict[str, Any]:
    return variant_context(variant) | {
        "board": leaderboard,
        "boards": TITLES,
        "board_title": TITLES[leaderboard],
        "ranking": RANKINGS[leaderboard],
        "in_points": leaderboard in POINTS_LEADERBOARDS,
        "today": today,
        "period": period_start(leaderboard, today),
    }
