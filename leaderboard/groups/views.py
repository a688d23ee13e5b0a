"""A group's pages. Each begins by finding the group among the viewer's own."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.identity.visitors import VisitorRequest
from core import limits
from core.refusal_pages import Offer, explained
from core.refusals import Refusal, malformed
from game.models import Room
from leaderboard.boards.drawing import drawn_for, sight_of
from leaderboard.boards.queries import editions_on_boards, group_lines, line_of
from leaderboard.boards.sheets import TITLES
from leaderboard.boards.views import chosen_leaderboard, leaderboard_context
from leaderboard.groups.queries import first_day, is_pupil, night_of, own_group, owners_of, streaks_of
from leaderboard.groups.services import open_group_room
from leaderboard.groups.sheets import GroupSheet, GroupWatch, TableSheet, table_watch
from leaderboard.groups.tables import latest_table
from leaderboard.models import Group, Standing
from leaderboard.rules.boards import Leaderboard
from leaderboard.statistics.forms import chosen_day, chosen_variant, variant_context
from leaderboard.statistics.queries import today_of
from leaderboard.statistics.results import Variant

NOT_A_MEMBER = (
    _("This group is gone, or you're not in it"),
    _("Its owner may have deleted it. If it's still going, ask a member for an invite. Your own games are safe."),
    Offer(_("Your groups"), reverse_lazy("groups")),
)


# A group has one ranking of a week or a month, and that is its table.
_IN_THE_TABLE = (Leaderboard.WEEK, Leaderboard.MONTH)


@never_cache
def today(request: VisitorRequest, group_id: UUID, template: str) -> HttpResponse:
    """Or an earlier day, back to the group's first."""
    viewer, (group, variant) = request.visitor.player, group_and_variant(request, group_id, for_pupils=True)
    if is_pupil(viewer, group) and template != GroupSheet.template:
        return redirect("group-homework", group.id)
    own_day = today_of(viewer, variant.edition)
    day = chosen_day(request, first_day(group, variant.edition), own_day)
    sight = sight_of(GroupWatch(viewer, variant, group.id, day))
    drawn = drawn_for(request, sight)
    if template == GroupSheet.template:
        return HttpResponse(drawn)
    assert isinstance(sight.sheet, GroupSheet)
    context = {
        "today": own_day,
        "day": day,
        "days_ago": (own_day - day).days,
        "drawn": drawn,
        "grids": [(member, grid) for _rank, member, grid in sight.sheet.ranked],
        "latest_table": latest_table(group, sight.sheet.members, variant, own_day),
        "streak": streaks_of([group])[group.id],
        "night": night_of(group),
    }
    return render(request, template, context | group_context(group, variant))


@never_cache
def table(request: VisitorRequest, group_id: UUID, period: str, *, is_part: bool = False) -> HttpResponse:
    group, variant = group_and_variant(request, group_id)
    sight = sight_of(table_watch(request, group, variant, period))
    if is_part:
        return HttpResponse(drawn_for(request, sight))
    assert isinstance(sight.sheet, TableSheet)
    context = {
        "today": sight.sheet.day,
        "period": period,
        "table": sight.sheet.table,
        "drawn": drawn_for(request, sight),
    }
    return render(request, "leaderboard/group_table.html", context | group_context(group, variant))


def boards(request: VisitorRequest, group_id: UUID) -> HttpResponse:
    (group, variant), leaderboard = (
        group_and_variant(request, group_id),
        chosen_leaderboard(request, Leaderboard.ALL_TIME),
    )
    if leaderboard in _IN_THE_TABLE:
        return redirect(f"{group.path}{leaderboard}/?{variant.query}")
    context = leaderboard_context(request, variant, leaderboard)
    lines = group_lines(group, variant, leaderboard, context["today"])
    context["boards"] = {each: title for each, title in TITLES.items() if each not in _IN_THE_TABLE}
    context |= group_context(group, variant) | {"lines": lines, "own_line": line_of(request.visitor.player.id, lines)}
    return render(request, "leaderboard/group_boards.html", context)


@require_POST
def race(request: VisitorRequest, group_id: UUID) -> HttpResponse:
    group, variant = group_and_variant(request, group_id)
    mode = request.POST.get("mode")
    if mode not in (Room.Source.DAILY, Room.Source.FREE):
        raise malformed()
    limits.spend("rooms", request.visitor.address)
    return redirect(open_group_room(request.visitor.stored_player(), group.id, variant, Room.Source(mode)).path)


def group_and_variant(request: VisitorRequest, group_id: UUID, *, for_pupils: bool = False) -> tuple[Group, Variant]:
    with explained(*NOT_A_MEMBER):
        group = own_group(request.visitor.player, group_id)
    if not for_pupils and is_pupil(request.visitor.player, group):
        raise Refusal("forbidden", _("In a class, only the teacher sees everyone's results."))
    return group, chosen_variant(request, Variant.named(group.edition, group.language))


def group_context(group: Group, variant: Variant) -> dict[str, Any]:
    standings = Standing.objects.filter(player__memberships__group=group)
    return variant_context(variant) | {
        "group": group,
        "owners": SimpleLazyObject(lambda: owners_of(group)),
        "played_editions": SimpleLazyObject(lambda: editions_on_boards(standings, variant.language)),
    }
