from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from accounts.identity.visitors import VisitorRequest
from game import editions
from game.pages.lookups import puzzle_language
from game.rules.editions import EDITIONS
from leaderboard.home.queries import Daily, home_of
from leaderboard.homework.queries import featured
from leaderboard.statistics.results import Variant


# Otherwise Back would show the day as it was before the game.
@never_cache
def home(request: VisitorRequest) -> HttpResponse:
    player = request.visitor.player
    known = home_of(player, [Variant(each, puzzle_language(each, None, player)) for each in EDITIONS.values()])
    context = {
        "home": known,
        "cards": [_card(daily) for daily in known.dailies],
        "featured": [each for each in featured() if each not in [due.assignment for due in known.homework]],
        "now": timezone.now(),
        # A mere visitor's page is the same on any day.
        "own_day": None if player._state.adding else next(d.day for d in known.dailies if not d.variant.edition.zone),
    }
    return render(request, "leaderboard/home.html", context)


def _card(daily: Daily) -> dict[str, Any]:
    edition, grid = daily.variant.edition, daily.grid
    rows_left = grid.max_guesses - len(grid.rows) if grid else 0
    return {
        "daily": daily,
        "game": editions.describe(edition),
        "state": "unplayed" if grid is None else grid.status,
        "rows_left": rows_left,
        # A game has one row more than it has letters.
        "empty_rows": [range(grid.max_guesses - 1)] * rows_left if grid else [],
    }
