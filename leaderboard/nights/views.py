"""What a group has won and raced, and its race night for a calendar."""

from collections import Counter
from datetime import timedelta
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.identity.visitors import VisitorRequest
from core.api import origin_of
from core.calendars import repeating_event
from core.refusals import not_found
from leaderboard.groups.queries import members_of, night_of
from leaderboard.groups.tables import champions, name_on
from leaderboard.groups.views import group_and_variant, group_context

LINES_A_PAGE = 20


@never_cache
def honours(request: VisitorRequest, group_id: UUID) -> HttpResponse:
    group, variant = group_and_variant(request, group_id)
    names = {member.id: member.name for member in members_of(group)}
    crowned = Paginator(champions(group), LINES_A_PAGE).get_page(request.GET.get("champions"))
    races = Paginator(group.races.prefetch_related("winners").order_by("-raced_at"), LINES_A_PAGE)
    raced = races.get_page(request.GET.get("races"))
    nights = Counter(group.races.filter(is_night=True, winners__in=names).values_list("winners", flat=True))
    context = {
        "champions": [(line.table, name_on(line, names)) for line in crowned],
        "races": [(race, [names[each.id] for each in race.winners.all() if each.id in names]) for race in raced],
        "nights": [(names[player_id], count) for player_id, count in nights.most_common()],
        "pages": {"champions": crowned, "races": raced},
    }
    with timezone.override(request.visitor.player.timezone):
        return render(request, "leaderboard/group_honours.html", context | group_context(group, variant))


def night_for_a_calendar(request: VisitorRequest, group_id: UUID) -> HttpResponse:
    group, _variant = group_and_variant(request, group_id, for_pupils=True)
    if not (begins := night_of(group)):
        raise not_found()
    title, link = _("Race night: %(group)s") % {"group": group.name}, origin_of(request) + group.path
    return repeating_event("race-night", title, link, begins.astimezone(group.clock), timedelta(minutes=30), "weekly")
