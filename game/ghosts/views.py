from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from accounts.identity.visitors import VisitorRequest
from game.games.snapshots import rows_of
from game.ghosts.services import races_against

RACES_A_PAGE = 20


@never_cache
def sent_words(request: VisitorRequest) -> HttpResponse:
    page = Paginator(races_against(request.visitor.player), RACES_A_PAGE).get_page(request.GET.get("page"))
    races = [
        (race, [{"status": game.status, "rows": rows_of(game, letters=True)} for game in (race.ghost, race.game)])
        for race in page
    ]
    races_against(request.visitor.player).filter(told=False).update(told=True)
    return render(request, "game/sent.html", {"page": page, "races": races})
