from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.db.models.functions import Length
from django.db.models.lookups import Exact
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _, pgettext, pgettext_lazy

from game import editions
from game.curation.files.cells import tidy
from game.curation.queries import letters
from game.models.curation import Verdict
from game.rules.calendar import DAY
from game.rules.editions import CURATED, WORD_LENGTHS
from game.rules.text.words import normalise
from wordlists.languages import languages


class Filter(admin.SimpleListFilter):
    """Lets nothing but its own choices reach the database."""

    def options(self) -> dict[str, str]:
        raise NotImplementedError

    def narrow(self, rows: QuerySet[Any], choice: str) -> QuerySet[Any]:
        return rows.filter(**{str(self.parameter_name): choice})

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return list(self.options().items())

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        choice = self.value()
        if choice is None:
            return queryset
        return self.narrow(queryset, choice) if choice in self.options() else queryset.none()


class ByEdition(Filter):
    title, parameter_name = pgettext_lazy("filter, after “By”", "edition"), "edition"

    def options(self) -> dict[str, str]:
        return {slug: editions.title(edition) for slug, edition in CURATED.items()}


class ByLanguage(Filter):
    title, parameter_name = pgettext_lazy("filter, after “By”", "language"), "language"

    def options(self) -> dict[str, str]:
        return {code: language.name for code, language in editions.offered_languages().items()}


class ByLength(Filter):
    title, parameter_name = pgettext_lazy("filter, after “By”", "length"), "length"

    def options(self) -> dict[str, str]:
        return {str(length): letters(length) for length in WORD_LENGTHS}

    def narrow(self, rows: QuerySet[Any], choice: str) -> QuerySet[Any]:
        return rows.filter(Exact(Length("word"), int(choice)))


class ByState(Filter):
    title, parameter_name = pgettext_lazy("filter, after “By”", "state"), "state"

    def options(self) -> dict[str, str]:
        return {state.value: str(state.label) for state in (Verdict.ACTIVE, Verdict.RETIRED, Verdict.BLOCKED)}


class ByVerdict(Filter):
    title, parameter_name = pgettext_lazy("filter, after “By”", "verdict"), "value"

    def options(self) -> dict[str, str]:
        return {verdict.value: str(verdict.label) for verdict in (Verdict.ALLOWED, Verdict.BLOCKED)}


class ByLastUse(Filter):
    title, parameter_name = pgettext_lazy("filter, after “By”", "last use as a daily"), "used"

    def options(self) -> dict[str, str]:
        return {
            "never": pgettext("curation", "Never"),
            "30": _("In the last 30 days"),
            "365": _("In the last year"),
            "earlier": _("Before that"),
        }

    def narrow(self, rows: QuerySet[Any], choice: str) -> QuerySet[Any]:
        today = timezone.now().date()
        if choice == "never":
            return rows.filter(last_used=None)
        if choice == "earlier":
            return rows.filter(last_used__lt=today - 365 * DAY)
        return rows.filter(last_used__gte=today - int(choice) * DAY)


class ByTrouble(Filter):
    title, parameter_name = pgettext_lazy("filter, after “By”", "trouble"), "trouble"
    # Fewer games say more about their players than about the word.
    FEWEST_GAMES = 5

    def options(self) -> dict[str, str]:
        return {"reported": _("Reported by players"), "hard": _("Solved in under half of 5 or more games")}

    def narrow(self, rows: QuerySet[Any], choice: str) -> QuerySet[Any]:
        if choice == "reported":
            return rows.filter(reports__gt=0)
        return rows.filter(played__gte=self.FEWEST_GAMES, solve_rate__lt=0.5)


_MAX_SEARCH_LENGTH = 2000


def typed_words(text: str) -> list[str]:
    return tidy(text).replace(",", " ").replace(";", " ").split()


def search(rows: QuerySet[Any], field: str, text: str) -> QuerySet[Any]:
    """One word finds every word that contains it. Several find exactly those, ready to be selected together."""
    if not (words := typed_words(text[:_MAX_SEARCH_LENGTH])):
        return rows
    found = Q()
    for code, language in languages().items():
        folded = [normalise(word, language) for word in words]
        test = {f"{field}__in": folded} if len(words) > 1 else {f"{field}__contains": folded[0]}
        found |= Q(language=code, **test)
    return rows.filter(found)
