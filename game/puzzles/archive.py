"""A player's calendar of dailies. It draws no puzzle and reads no answer."""

from calendar import Calendar
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.dates import WEEKDAYS, WEEKDAYS_ABBR
from django.utils.translation import gettext as _, pgettext_lazy
from django.views.decorators.cache import never_cache

from accounts.identity.visitors import VisitorRequest
from accounts.models import Player
from game import editions
from game.models import Game
from game.pages.lookups import puzzle_language
from game.puzzles.queries import first_day
from game.rules import calendar
from game.rules.editions import Edition
from game.rules.guessing import Status
from game.rules.seeds import daily_key

BEGUN, UNPLAYED = "begun", "unplayed"


@dataclass(frozen=True)
class Day:
    date: date
    # Both are empty for a day outside the archive.
    key: str = ""
    state: str = ""


class Archive:
    def __init__(self, player: Player, edition: Edition, language: str) -> None:
        self._player, self._edition, self._language = player, edition, language
        self.today = calendar.today(edition, player.timezone, timezone.now())
        self.first = min(self.today, first_day(edition))

    @cached_property
    def months(self) -> list[date]:
        """The first of each, oldest first."""
        first, last = (day.year * 12 + day.month - 1 for day in (self.first, self.today))
        return [date(number // 12, number % 12 + 1, 1) for number in range(first, last + 1)]

    def weeks(self, month: date) -> list[list[Day | None]]:
        """From Monday to Sunday, with None for the days of other months."""
        weeks = Calendar().monthdatescalendar(month.year, month.month)
        states = self._states(weeks[0][0], weeks[-1][-1])
        return [[self._day(day, states) if day.month == month.month else None for day in week] for week in weeks]

    def _day(self, day: date, states: dict[date | None, str]) -> Day:
        if not self.first <= day <= self.today:
            return Day(day)
        return Day(day, daily_key(self._edition, self._language, day), states.get(day, UNPLAYED))

    def _states(self, first: date, last: date) -> dict[date | None, str]:
        games = Game.objects.filter(player=self._player.id, duplicate=False, begun_at__isnull=False).filter(
            puzzle__edition=self._edition.slug, puzzle__language=self._language, puzzle__day__range=(first, last)
        )
        statuses = games.values_list("puzzle__day", "status")
        return {day: BEGUN if status == Status.PLAYING else status for day, status in statuses}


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
