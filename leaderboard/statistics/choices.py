"""What the query string of a page chooses, and the links that choose otherwise."""

from datetime import date
from typing import Any

from django import forms
from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import get_language

from accounts.models import Player
from core.refusals import malformed, not_found
from game import editions
from game.games.queries import last_played_puzzle
from game.pages.lookups import puzzle_language
from game.rules.editions import EDITIONS, UNLIMITED
from leaderboard.rules.months import Month, Week
from leaderboard.statistics.results import Variant


def chosen_variant(request: HttpRequest, default: Variant | None = None) -> Variant:
    player = request.visitor.player if hasattr(request, "visitor") else Player()
    if "edition" not in request.GET:
        return default or _last_played(player) or _variant_for(get_language() or settings.LANGUAGE_CODE)
    edition = EDITIONS.get(request.GET["edition"])
    if edition is None:
        raise not_found()
    return Variant(edition, puzzle_language(edition, request.GET.get("language"), player))


def chosen_month(request: HttpRequest, earliest: date, today: date) -> Month:
    return Month.nearest(_date(request, "month", "%Y-%m") or today, earliest, today)


def chosen_week(request: HttpRequest, earliest: date, today: date) -> Week:
    return Week.nearest(_date(request, "week") or today, earliest, today)


def chosen_day(request: HttpRequest, earliest: date, today: date) -> date:
    return min(max(_date(request, "day") or today, earliest), today)


def variant_context(variant: Variant) -> dict[str, Any]:
    """Under the names that the page frame and the game switch expect."""
    return {"variant": variant, "edition": editions.describe(variant.edition), "language": variant.language}


def _date(request: HttpRequest, name: str, form: str = "%Y-%m-%d") -> date | None:
    try:
        chosen: date | None = forms.DateField(input_formats=[form], required=False).clean(request.GET.get(name))
    except forms.ValidationError:
        raise malformed() from None
    return chosen


def _last_played(player: Player) -> Variant | None:
    puzzle = last_played_puzzle(player)
    if puzzle and editions.has_language(puzzle.rules, puzzle.language):
        return Variant(puzzle.rules, puzzle.language)
    return None


def _variant_for(interface: str) -> Variant:
    """The first game that can be played in the interface's language."""
    for edition in EDITIONS.values():
        if editions.preferred_language(edition, interface) == interface:
            return Variant(edition, interface)
    return Variant(UNLIMITED, editions.preferred_language(UNLIMITED, interface))
