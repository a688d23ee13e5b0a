from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils.translation import gettext as _

from game import editions
from game.curation.admin.base import CurationAdmin, admin_url, all_or_nothing, carry_out, curator
from game.curation.answer_figures import REFUSALS_KEPT_FOR, most_refused
from game.curation.files.cells import tidy
from game.curation.services import objections, refused_guesses, words
from game.models import RefusedGuess
from wordlists.languages import languages


@admin.register(RefusedGuess)
class RefusedGuessAdmin(CurationAdmin[RefusedGuess]):
    def get_urls(self) -> list[URLPattern]:
        return self.list_routes()

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        offered = editions.offered_languages()
        language = offered.get(request.GET.get("language", "")) or offered[editions.own_language(request.LANGUAGE_CODE)]
        if request.method == "POST":
            self._decide(request, language.code, tidy(request.POST.get("word", "")))
            return redirect(admin_url("refusedguess_changelist", language=language.code))
        rows = [
            (word, times, language.dictionary_url.format(word=word))
            for word, times in most_refused(language.code, self.list_per_page)
        ]
        context = {
            "rows": rows,
            "language": language,
            "languages": offered.values(),
            "days": REFUSALS_KEPT_FOR.days,
        }
        return self.page(request, "refused_guesses", _("Guesses most often refused"), **context)

    def _decide(self, request: HttpRequest, language: str, word: str) -> None:
        with all_or_nothing(request):
            objections.check([word], lambda each: objections.as_guess(languages()[language], each))
            if request.POST.get("remedy") == "allow":
                carry_out(request, lambda: [words.allow_guesses(curator(request), language, [word])], guard_blocks=True)
            else:
                refused_guesses.dismiss(language, word)
                messages.success(request, _("The count for %(word)s starts again.") % {"word": word.upper()})
