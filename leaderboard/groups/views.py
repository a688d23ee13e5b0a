"""A group's pages. Each begins by finding the group among the viewer's own."""

from collections.abc import Callable
from datetime import date
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.identity.visitors import VisitorRequest
from accounts.models import Player
from core import limits
from core.refusal_pages import Offer, explained
from core.refusals import malformed
from game.models import Room
from leaderboard.boards.drawing import drawn_for, sight_of
from leaderboard.boards.queries import group_lines, line_of
from leaderboard.boards.views import chosen_leaderboard, leaderboard_context
from leaderboard.groups.queries import first_day, latest_table, memberships_of, own_group, period_table
from leaderboard.groups.services import open_group_room
from leaderboard.groups.sheets import GroupSheet, GroupWatch
from leaderboard.models import Group
from leaderboard.rules.boards import Leaderboard
from leaderboard.rules.groups import loss_cost
from leaderboard.rules.months import Month
from leaderboard.statistics.forms import chosen_day, chosen_month, chosen_variant, chosen_week, variant_context
from leaderboard.statistics.queries import today_of
from leaderboard.statistics.results import Variant

NOT_A_MEMBER = (
    _("This group is gone, or you're not in it"),
    _("Its owner may have deleted it. If it's still going, ask a member for an invite. Your own games are safe."),
    Offer(_("Your groups"), reverse_lazy("groups")),
)


@never_cache
def today(request: VisitorRequest, group_id: UUID, template: str) -> HttpResponse:
    """Or an earlier day, back to the group's first."""
    viewer, (group, variant) = request.visitor.player, group_and_variant(request, group_id)
    own_day = today_of(viewer, variant.edition)
    day = chosen_day(request, first_day(group, variant.edition), own_day)
    sight = sight_of(GroupWatch(viewer, variant, group.id, day))
    drawn = drawn_for(request, sight)
    if template == GroupSheet.template:
        return HttpResponse(drawn)
    assert isinstance(sight.sheet, GroupSheet)
    members = [Player(**member._asdict()) for member in sight.sheet.members]
    context = {
        "today": own_day,
        "day": day,
        "days_ago": (own_day - day).days,
        "drawn": drawn,
        "grids": [(member, grid) for _rank, member, grid in sight.sheet.ranked],
        "latest_table": latest_table(group, members, variant, own_day),
    }
    return render(request, template, context | group_context(group, variant))


def weekly_table(request: VisitorRequest, group_id: UUID) -> HttpResponse:
    return _table_page(request, group_id, chosen_week)


def monthly_table(request: VisitorRequest, group_id: UUID) -> HttpResponse:
    return _table_page(request, group_id, chosen_month)


def boards(request: VisitorRequest, group_id: UUID) -> HttpResponse:
    (group, variant), leaderboard = group_and_variant(request, group_id), chosen_leaderboard(request, Leaderboard.WEEK)
    context = leaderboard_context(request, variant, leaderboard)
    lines = group_lines(group, variant, leaderboard, context["today"])
    context |= {"group": group, "lines": lines, "own_line": line_of(request.visitor.player.id, lines)}
    return render(request, "leaderboard/group_boards.html", context)


@require_POST
def race(request: VisitorRequest, group_id: UUID) -> HttpResponse:
    group, variant = group_and_variant(request, group_id)
    mode = request.POST.get("mode")
    if mode not in (Room.Source.DAILY, Room.Source.FREE):
        raise malformed()
    limits.spend("rooms", request.visitor.address)
    return redirect(open_group_room(request.visitor.stored_player(), group.id, variant, Room.Source(mode)).path)


def group_and_variant(request: VisitorRequest, group_id: UUID) -> tuple[Group, Variant]:
    with explained(*NOT_A_MEMBER):
        group = own_group(request.visitor.player, group_id)
    return group, chosen_variant(request, Variant.named(group.edition, group.language))


def group_context(group: Group, variant: Variant) -> dict[str, Any]:
    return {"group": group} | variant_context(variant)


def _members(group: Group) -> list[Player]:
    return [membership.player for membership in memberships_of(group)]


def _table_page(
    request: VisitorRequest, group_id: UUID, chosen: Callable[[HttpRequest, date, date], Month]
) -> HttpResponse:
    group, variant = group_and_variant(request, group_id)
    founded, own_day = first_day(group, variant.edition), today_of(request.visitor.player, variant.edition)
    # A member whose clock is behind the founder's may not have reached the first day yet.
    table = period_table(group, _members(group), variant, chosen(request, founded, max(founded, own_day)))
    context = {"today": own_day, "table": table, "lines": table.lines, "loss_cost": loss_cost(variant.edition)}
    return render(request, "leaderboard/group_table.html", context | group_context(group, variant))
