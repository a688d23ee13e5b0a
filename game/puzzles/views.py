from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.dates import WEEKDAYS, WEEKDAYS_ABBR
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy
from django.views.decorators.cache import never_cache

from accounts.identity.visitors import VisitorRequest
from game import editions
from game.pages.lookups import puzzle_language
from game.puzzles.archive import BEGUN, UNPLAYED, Archive
from game.rules.editions import Edition
from game.rules.guessing import Status

_STATES = {
    Status.WON.value: pgettext_lazy("daily puzzle", "won"),
    Status.LOST.value: pgettext_lazy("daily puzzle", "lost"),
    BEGUN: pgettext_lazy("daily puzzle", "begun"),
    UNPLAYED: pgettext_lazy("daily puzzle", "unplayed"),
}


# Going back from a game must show its result.
@never_cache
def archive(request: VisitorRequest, edition: Edition, language: str | None = None) -> HttpResponse:
    player = request.visitor.player
    language = puzzle_language(edition, language, player)
    past = Archive(player, edition, language)
    months = {f"{month:%Y-%m}": month for month in past.months}
    month = months.get(request.GET.get("month", f"{past.today:%Y-%m}"))
    if month is None:
        raise Http404
    weeks = [[(day, _STATES.get(day.state) if day else None) for day in week] for week in past.weeks(month)]
    context = {
        "title": _("%(game)s archive") % {"game": editions.title(edition)},
        "edition": editions.describe(edition),
        "language": language,
        "racing": "race" in request.GET,
        "archive": past,
        "month": month,
        "earlier": max((each for each in past.months if each < month), default=None),
        "later": min((each for each in past.months if each > month), default=None),
        "weekdays": zip(WEEKDAYS_ABBR.values(), WEEKDAYS.values(), strict=True),
        "weeks": weeks,
        "states": _STATES,
        "page_data": None if edition.zone else {"timezone": player.timezone, "today": past.today},
    }
    return render(request, "reading/archive.html", context)
