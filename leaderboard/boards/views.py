from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from accounts.identity.visitors import VisitorRequest
from core.refusals import not_found
from leaderboard.boards.drawing import drawn_for, sight_of
from leaderboard.boards.headings import heading_context
from leaderboard.boards.queries import is_listed, line_of, public_lines
from leaderboard.boards.sheets import PublicSheet, Watch
from leaderboard.rules.boards import Board
from leaderboard.statistics.choices import chosen_variant
from leaderboard.statistics.queries import counts_streak, today_of
from leaderboard.statistics.results import Variant


def leaderboard(request: VisitorRequest) -> HttpResponse:
    board, viewer, variant = chosen_board(request), request.visitor.player, chosen_variant(request)
    context = board_context(request, variant, board)
    context["listed"] = is_listed(viewer)
    if board == Board.TODAY:
        sheet, own_line = sight = sight_of(Watch(viewer, variant))
        assert isinstance(sheet, PublicSheet)
        context |= {"lines": [*sheet.lines, *filter(None, [own_line])], "drawn": partial(drawn_for, request, sight)}
    else:
        context["lines"] = public_lines(viewer, variant, board, context["today"])
        context["own_line"] = line_of(viewer.id, context["lines"])
    return render(request, "leaderboard/leaderboard.html", context)


@never_cache
def today_live(request: VisitorRequest) -> HttpResponse:
    return HttpResponse(drawn_for(request, sight_of(Watch(request.visitor.player, chosen_variant(request)))))


def board_context(request: VisitorRequest, variant: Variant, board: Board) -> dict[str, Any]:
    """All but the lines."""
    viewer = request.visitor.player
    streak_off = board == Board.STREAKS and not counts_streak(viewer, variant.edition)
    return heading_context(variant, board, today_of(viewer, variant.edition)) | {"streak_off": streak_off}


def chosen_board(request: HttpRequest, default: Board = Board.TODAY) -> Board:
    try:
        return Board(request.GET.get("board", default))
    except ValueError:
        raise not_found() from None
