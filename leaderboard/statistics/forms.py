"""What a player fills in, or chooses in the query string of a page."""

from datetime import date
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _, ngettext

from accounts.identity.visitors import VisitorRequest
from accounts.models import Player
from core.refusals import malformed, not_found
from game import editions
from game.games.queries import last_played_puzzle
from game.pages.lookups import puzzle_language
from game.rules.editions import EDITIONS, UNLIMITED, Edition
from leaderboard.models import CarriedOver
from leaderboard.rules.months import Month, Week
from leaderboard.rules.results import most_guesses
from leaderboard.statistics.results import Variant
from leaderboard.statistics.services import Figures

MOST_GAMES, LONGEST_STREAK = 1_000_000, 10_000


def _figure(label: Any, most: int = MOST_GAMES, *, required: bool = False) -> forms.IntegerField:
    return forms.IntegerField(label=label, label_suffix="", min_value=0, max_value=most, required=required)


class CarryOverForm(forms.Form):
    played = _figure(_("Games played"), required=True)
    won = _figure(_("Games won"), required=True)
    streak = _figure(_("Current streak"), LONGEST_STREAK)
    best_streak = _figure(_("Best streak"), LONGEST_STREAK)

    def __init__(self, data: Any, edition: Edition, stored: CarriedOver | None) -> None:
        super().__init__(data)
        self._rows = [f"in_{guesses}" for guesses in range(1, most_guesses(edition) + 1)]
        if stored:
            self.initial = {name: getattr(stored, name) for name in self.fields}
            self.initial |= dict(zip(self._rows, stored.distribution, strict=True))
        for guesses, name in enumerate(self._rows, 1):
            label = ngettext("In %(count)d guess", "In %(count)d guesses", guesses) % {"count": guesses}
            self.fields[name] = _figure(label)

    def totals(self) -> list[forms.BoundField]:
        return [self[name] for name in self.base_fields]

    def distribution(self) -> list[forms.BoundField]:
        return [self[name] for name in self._rows]

    def figures(self) -> Figures:
        typed = {name: value or 0 for name, value in self.cleaned_data.items()}
        distribution = [typed.pop(name) for name in self._rows]
        if self.cleaned_data["best_streak"] is None:
            typed["best_streak"] = typed["streak"]
        return Figures(**typed, distribution=distribution)

    def clean(self) -> None:
        if self.errors:
            return
        figures = self.figures()
        if figures.won > figures.played:
            self.add_error("won", _("That's more wins than games played."))
        if figures.streak > figures.best_streak:
            self.add_error("streak", _("Your current streak can't be longer than your best."))
        if figures.best_streak > figures.won:
            self.add_error("best_streak", _("A streak can't be longer than your number of wins."))
        if sum(figures.distribution) > figures.won:
            self.add_error(None, _("The wins by guess add up to more than your games won."))


def chosen_variant(request: VisitorRequest, default: Variant | None = None) -> Variant:
    player, language = request.visitor.player, request.GET.get("language")
    if "edition" not in request.GET:
        usual = default or _usual_game(player)
        return (
            usual._replace(language=language) if language and editions.has_language(usual.edition, language) else usual
        )
    edition = EDITIONS.get(request.GET["edition"])
    if edition is None:
        raise not_found()
    return Variant(edition, puzzle_language(edition, language, player))


def chosen_month(request: HttpRequest, earliest: date, today: date) -> Month:
    return Month.nearest(chosen_date(request, "month", "%Y-%m") or today, earliest, today)


def chosen_week(request: HttpRequest, earliest: date, today: date) -> Week:
    return Week.nearest(chosen_date(request, "week") or today, earliest, today)


def chosen_day(request: HttpRequest, earliest: date, today: date) -> date:
    return min(max(chosen_date(request, "day") or today, earliest), today)


def variant_context(variant: Variant) -> dict[str, Any]:
    """Under the names that the page frame and the game switch expect."""
    return {"variant": variant, "edition": editions.describe(variant.edition), "language": variant.language}


def chosen_date(request: HttpRequest, name: str, form: str = "%Y-%m-%d") -> date | None:
    try:
        chosen: date | None = forms.DateField(input_formats=[form], required=False).clean(request.GET.get(name))
    except forms.ValidationError:
        raise malformed() from None
    return chosen


def _usual_game(player: Player) -> Variant:
    """The edition that they last played, in the language that they have chosen for it or else played it in."""
    puzzle = last_played_puzzle(player)
    edition = puzzle.rules if puzzle else UNLIMITED
    if puzzle and edition.slug not in player.puzzle_languages and editions.has_language(edition, puzzle.language):
        return Variant(edition, puzzle.language)
    return Variant(edition, puzzle_language(edition, None, player))
