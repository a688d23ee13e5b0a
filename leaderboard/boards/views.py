from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from accounts.identity.visitors import VisitorRequest
from core.refusals import not_found
from leaderboard.boards.drawing import drawn_for, sight_of
from leaderboard.boards.queries import editions_on_public_boards, is_listed, line_of, public_lines
from leaderboard.boards.sheets import PublicSheet, Watch, heading_context
from leaderboard.rules.boards import Leaderboard
from leaderboard.statistics.forms import chosen_variant
from leaderboard.statistics.queries import counts_streak, today_of
from leaderboard.statistics.results import Variant


def public_page(request: VisitorRequest) -> HttpResponse:
    leaderboard, viewer, variant = chosen_leaderboard(request), request.visitor.player, chosen_variant(request)
    context = leaderboard_context(request, variant, leaderboard)
    context["listed"] = is_listed(viewer)
    context["played_editions"] = editions_on_public_boards(variant.language)
    if leaderboard == Leaderboard.TODAY:
        sheet, own_line = sight = sight_of(Watch(viewer, variant))
        assert isinstance(sheet, PublicSheet)
        context |= {"lines": [*sheet.lines, *filter(None, [own_line])], "drawn": partial(drawn_for, request, sight)}
    else:
        context["lines"] = public_lines(viewer, variant, leaderboard, context["today"])
        context["own_line"] = line_of(viewer.id, context["lines"])
    return render(request, "leaderboard/leaderboard.html", context)


@never_cache
def today_live(request: VisitorRequest) -> HttpResponse:
    return HttpResponse(drawn_for(request, sight_of(Watch(request.visitor.player, chosen_variant(request)))))


def leaderboard_context(request: VisitorRequest, variant: Variant, leaderboard: Leaderboard) -> dict[str, Any]:
    """All but the lines."""
    viewer = request.visitor.player
    streak_off = leaderboard == Leaderboard.STREAKS and not counts_streak(viewer, variant.edition)
    return heading_context(variant, leaderboard, today_of(viewer, variant.edition)) | {"streak_off": streak_off}


def chosen_leaderboard(request: HttpRequest, default: Leaderboard = Leaderboard.TODAY) -> Leaderboard:
    try:
        return Leaderboard(request.GET.get("board", default))
    except ValueError:
        raise not_found() from None
