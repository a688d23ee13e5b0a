"""What each board is called, and what it says of itself."""

from datetime import date
from typing import Any

from django.utils.translation import gettext_lazy as _

from leaderboard.rules.boards import POINTS_BOARDS, Board, period_start
from leaderboard.statistics.choices import variant_context
from leaderboard.statistics.results import Variant

TITLES = {
    Board.TODAY: _("Today"),
    Board.WEEK: _("This week"),
    Board.MONTH: _("This month"),
    Board.ALL_TIME: _("All time"),
    Board.STREAKS: _("Streaks"),
    Board.RACES: _("Race wins"),
    Board.RATING: _("Rating"),
}
RANKINGS = {
    Board.TODAY: _("Ranked by points on today's word."),
    Board.WEEK: _("Ranked by points from the daily words since Monday."),
    Board.MONTH: _("Ranked by points from this month's daily words."),
    Board.ALL_TIME: _("Ranked by points from all daily words, each played on its day."),
    Board.STREAKS: _("Ranked by daily words won in a row, with no days off, for those who count their streak."),
    Board.RACES: _("Ranked by rounds won against people. Sprints, archive games and challenges don't count."),
    Board.RATING: _("Ranked by rating, which only matches move. You're on it after ten of them."),
}


def heading_context(variant: Variant, board: Board, today: date) -> dict[str, Any]:
    return variant_context(variant) | {
        "board": board,
        "boards": TITLES,
        "board_title": TITLES[board],
        "ranking": RANKINGS[board],
        "in_points": board in POINTS_BOARDS,
        "today": today,
        "period": period_start(board, today),
    }
