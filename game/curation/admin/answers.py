from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.db.models import F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern
from django.utils.text import capfirst
from django.utils.translation import gettext, gettext_lazy as _, pgettext_lazy

from game import editions
from game.curation.admin import filters, transfers
from game.curation.admin.base import CurationAdmin, all_or_nothing, carry_out, curator, grouped, language_name, tell_of
from game.curation.admin.filters import search
from game.curation.admin.forms import MeaningForm
from game.curation.answer_figures import figures_of, sortable_by_figures
from game.curation.queries import last_use
from game.curation.services import words
from game.curation.services.loading import load_remaining_lists
from game.curation.summaries import long_date
from game.models import Answer, Change
from game.rules.editions import EDITIONS
from game.words import lexicon


@admin.register(Answer)
class AnswerAdmin(CurationAdmin[Answer]):
    list_display = (
        "spelling",
        "played",
        "solve_rate",
        "reports",
        "state",
        "edition_title",
        "language_title",
        "last_used",
        "meaning_line",
    )
    list_filter = (
        filters.ByEdition,
        filters.ByLanguage,
        filters.ByTrouble,
        filters.ByLength,
        filters.ByState,
        filters.ByLastUse,
    )
    search_fields = ("word",)
    search_help_text = _("Part of a word, or several whole words.")
    ordering = ("word", "language", "edition")
    actions = ("retire", "restore", "block")
    form = MeaningForm
    readonly_fields = ("edition_title", "language_title", "state", "last_used", "played", "solve_rate", "reports")
    fields = ("meaning", *readonly_fields)

    def has_change_permission(self, request: HttpRequest, obj: Answer | None = None) -> bool:
        return self.has_view_permission(request)

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("add/", lambda request: transfers.import_page(self, request), "add"),
            self.route("lists/", lambda request: transfers.lists_page(self, request), "lists"),
            self.route("lists/<str:name>.<slug:suffix>", transfers.export, "export"),
            *super().get_urls(),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Answer]:
        return sortable_by_figures(super().get_queryset(request).annotate(last_used=last_use()))

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        listing = super().get_changelist_instance(request)
        _attach_figures(list(listing.result_list))
        return listing

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> Answer | None:
        answer = super().get_object(request, object_id, from_field)
        _attach_figures([answer] if answer else [])
        return answer

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Answer], search_term: str
    ) -> tuple[QuerySet[Answer], bool]:
        return search(queryset, "word", search_term), False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if self.has_view_permission(request):
            load_remaining_lists()
        return super().changelist_view(request, {"title": capfirst(self.opts.verbose_name_plural)})

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        context = {"title": _("Change the meaning"), "show_save_and_continue": False}
        return super().change_view(request, object_id, form_url, context)

    def response_change(self, request: HttpRequest, obj: Answer) -> HttpResponse:
        return self.response_post_save_change(request, obj)

    def save_model(self, request: HttpRequest, obj: Answer, form: Any, change: bool) -> None:
        tell_of(request, [words.define(curator(request), obj.language, obj.word, form.cleaned_data["meaning"])])

    def log_change(self, request: HttpRequest, obj: Answer, message: Any) -> Any:
        """History has it."""

    @admin.display(description=pgettext_lazy("curation", "word"), ordering="word")
    def spelling(self, answer: Answer) -> str:
        return lexicon.spelling(answer.language, answer.word)

    @admin.display(description=pgettext_lazy("curation", "edition"), ordering="edition")
    def edition_title(self, answer: Answer) -> str:
        return editions.title(EDITIONS[answer.edition])

    @admin.display(description=pgettext_lazy("curation", "language"), ordering="language")
    def language_title(self, answer: Answer) -> str:
        return language_name(answer.language)

    @admin.display(description=pgettext_lazy("curation", "last daily"), ordering="last_used")
    def last_used(self, answer: Any) -> str:
        return long_date(answer.last_used) if answer.last_used else "–"

    @admin.display(description=pgettext_lazy("curation", "played"), ordering="-played")
    def played(self, answer: Any) -> int:
        return int(answer.figures.played)

    @admin.display(description=pgettext_lazy("curation", "solved"), ordering=F("solve_rate").asc(nulls_last=True))
    def solve_rate(self, answer: Any) -> str:
        rate = answer.figures.solve_rate
        return "–" if rate is None else gettext("%(percent)d%%") % {"percent": round(100 * rate)}

    @admin.display(description=pgettext_lazy("curation", "reports"), ordering="-reports")
    def reports(self, answer: Any) -> int:
        return int(answer.figures.reports)

    @admin.display(description=pgettext_lazy("curation", "meaning"))
    def meaning_line(self, answer: Answer) -> str:
        return lexicon.meaning(answer.language, answer.word)

    @admin.action(description=_("Retire: no longer an answer, still a guess"))
    def retire(self, request: HttpRequest, answers: QuerySet[Answer]) -> None:
        self._on_each_list(request, answers, words.retire_answers)

    @admin.action(description=_("Restore: an answer again"))
    def restore(self, request: HttpRequest, answers: QuerySet[Answer]) -> None:
        self._on_each_list(request, answers, words.restore_answers)

    @admin.action(description=_("Block: neither an answer nor a guess"))
    def block(self, request: HttpRequest, answers: QuerySet[Answer]) -> None:
        selected = grouped(answers, "language", word="word").items()
        with all_or_nothing(request):
            carry_out(
                request, lambda: [words.block_guesses(curator(request), code, some) for (code,), some in selected]
            )

    def _on_each_list(self, request: HttpRequest, answers: QuerySet[Answer], act: Callable[..., Change | None]) -> None:
        selected = grouped(answers, "edition", "language", word="word").items()
        with all_or_nothing(request):
            carry_out(
                request, lambda: [act(curator(request), EDITIONS[slug], code, some) for (slug, code), some in selected]
            )


def _attach_figures(answers: list[Answer]) -> None:
    for answer, figures in figures_of(answers).items():
        answer.figures = figures  # type: ignore[attr-defined]
