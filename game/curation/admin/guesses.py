from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils.translation import gettext, gettext_lazy as _, pgettext_lazy

from core.refusals import Refusal
from game.curation.admin import filters
from game.curation.admin.base import (
    CurationAdmin,
    admin_url,
    all_or_nothing,
    carry_out,
    curator,
    grouped,
    language_name,
    unchanged,
)
from game.curation.admin.filters import search
from game.curation.admin.forms import GuessesForm
from game.curation.services import words
from game.models import Change, GuessDecision
from game.models.curation import Topic, Verdict
from game.words import lexicon
from wordlists.languages import languages

Guesses = QuerySet[GuessDecision]
_VERDICTS = {"allow": words.allow_guesses, "block": words.block_guesses}


@admin.register(GuessDecision)
class GuessAdmin(CurationAdmin[GuessDecision]):
    list_display = ("word", "language_title", "verdict")
    list_display_links = None
    list_filter = (filters.ByLanguage, filters.ByVerdict)
    search_fields = ("subject",)
    ordering = ("subject", "language")
    actions = ("allow", "block", "reset")

    def get_urls(self) -> list[URLPattern]:
        return [*self.list_routes(), self.route("add/", self.judge_page, "add")]

    def get_queryset(self, request: HttpRequest) -> Guesses:
        return super().get_queryset(request).filter(topic=Topic.GUESS, language__in=list(languages()))

    def get_search_results(self, request: HttpRequest, queryset: Guesses, search_term: str) -> tuple[Guesses, bool]:
        return search(queryset, "subject", search_term), False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": _("Guesses that curators have allowed or blocked")})

    def judge_page(self, request: HttpRequest) -> HttpResponse:
        form = GuessesForm(
            request.POST or None, initial={"language": request.GET.get("language") or request.LANGUAGE_CODE}
        )
        if form.is_valid() and (judge := _VERDICTS.get(request.POST.get("verdict", ""))):
            language, typed = form.cleaned_data["language"], form.cleaned_data["words"]
            blocked = lexicon.stored_vocabulary(language).blocked.intersection(typed)
            try:
                carry_out(request, lambda: [judge(curator(request), language, typed)])
                if blocked and judge is words.allow_guesses:
                    lifted = ", ".join(sorted(blocked)).upper()
                    messages.warning(request, gettext("That lifted the block on %(words)s.") % {"words": lifted})
                return redirect(admin_url("guessdecision_changelist", language=language))
            except Refusal as refusal:
                form.add_error("words", unchanged(refusal.message))
        return self.page(request, "judge_guesses", gettext("Allow or block guesses"), form=form)

    @admin.display(description=pgettext_lazy("curation", "word"), ordering="subject")
    def word(self, guess: GuessDecision) -> str:
        return lexicon.spelling(guess.language, guess.subject)

    @admin.display(description=pgettext_lazy("curation", "language"), ordering="language")
    def language_title(self, guess: GuessDecision) -> str:
        return language_name(guess.language)

    @admin.display(description=pgettext_lazy("curation", "verdict"), ordering="value")
    def verdict(self, guess: GuessDecision) -> str:
        return str(Verdict(guess.value).label)

    @admin.action(description=pgettext_lazy("curation", "Allow"))
    def allow(self, request: HttpRequest, guesses: Guesses) -> None:
        self._in_each_language(request, guesses, words.allow_guesses)

    @admin.action(description=pgettext_lazy("curation", "Block"))
    def block(self, request: HttpRequest, guesses: Guesses) -> None:
        self._in_each_language(request, guesses, words.block_guesses)

    @admin.action(description=_("Leave to the dictionary"))
    def reset(self, request: HttpRequest, guesses: Guesses) -> None:
        self._in_each_language(request, guesses, words.reset_guesses)

    def _in_each_language(self, request: HttpRequest, guesses: Guesses, act: Callable[..., Change | None]) -> None:
        selected = grouped(guesses, "language", word="subject").items()
        with all_or_nothing(request):
            carry_out(request, lambda: [act(curator(request), code, some) for (code,), some in selected])
