from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from accounts.visitors import VisitorRequest
from leaderboard.rules.boards import POINTS_BOARDS, Board, period_start
from leaderboard.selectors.boards import is_listed, public_lines
from leaderboard.selectors.grids import daily_grids
from leaderboard.selectors.results import Variant
from leaderboard.selectors.statistics import counts_streak, today_of
from leaderboard.views.choices import chosen_board, chosen_variant, variant_context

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


def leaderboard(request: VisitorRequest) -> HttpResponse:
    return render(request, "leaderboard/leaderboard.html", _public_board(request, chosen_board(request)))


@never_cache
def today_live(request: VisitorRequest) -> HttpResponse:
    return render(request, "leaderboard/parts/board.html", _public_board(request, Board.TODAY))


def board_context(request: VisitorRequest, variant: Variant, board: Board) -> dict[str, Any]:
    """All but the lines."""
    today = today_of(request.visitor.player, variant.edition)
    return variant_context(variant) | {
        "board": board,
        "boards": TITLES,
        "board_title": TITLES[board],
        "ranking": RANKINGS[board],
        "in_points": board in POINTS_BOARDS,
        "today": today,
        "period": period_start(board, today),
        "streak_off": board == Board.STREAKS and not counts_streak(request.visitor.player, variant.edition),
    }


def _public_board(request: VisitorRequest, board: Board) -> dict[str, Any]:
    viewer, variant = request.visitor.player, chosen_variant(request)
    context = board_context(request, variant, board)
    lines = public_lines(viewer, variant, board, context["today"])
    if board == Board.TODAY:
        grids, context["letters"] = daily_grids(viewer, variant, context["today"], [line.player_id for line in lines])
        for line in lines:
            line.grid = grids.get(line.player_id)
    return context | {"lines": lines, "listed": is_listed(viewer)}
