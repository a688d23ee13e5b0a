from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from game.rules.editions import Edition
from leaderboard.models import CarriedOver
from leaderboard.rules.results import most_guesses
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
