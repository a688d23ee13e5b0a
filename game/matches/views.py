from zoneinfo import ZoneInfo

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from accounts.identity.visitors import VisitorRequest
from game.matches.history import described, matches_of, unseen_results

MATCHES_A_PAGE = 25


@never_cache
def past_matches(request: VisitorRequest) -> HttpResponse:
    player = request.visitor.player
    page = Paginator(matches_of(player), MATCHES_A_PAGE).get_page(request.GET.get("page"))
    unseen_results(player).update(result_unseen=False)
    with timezone.override(ZoneInfo(player.timezone)):
        return render(request, "game/matches.html", {"page": page, "matches": described(list(page))})
