from typing import Any

from django.contrib import admin
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern
from django.utils.translation import gettext as _, pgettext_lazy
from django.views.decorators.http import require_POST

from game import editions
from game.curation.admin.base import CurationAdmin, admin_url, all_or_nothing, carry_out, curator, language_name
from game.curation.queries import reported_words
from game.curation.services.reports import REMEDIES, Remedy, settle
from game.models import Report
from game.rules.editions import EDITIONS
from game.words import lexicon
from wordlists.languages import languages

_LABELS = {
    Remedy.ALLOW: pgettext_lazy("curation", "Allow"),
    Remedy.RETIRE: pgettext_lazy("curation", "Retire"),
    Remedy.BLOCK: pgettext_lazy("curation", "Block"),
    Remedy.DISMISS: pgettext_lazy("curation", "Dismiss"),
}


@admin.register(Report)
class ReportAdmin(CurationAdmin[Report]):
    def get_urls(self) -> list[URLPattern]:
        return [*self.list_routes(), self.route("<int:sample>/settle/", require_POST(_settle), "settle")]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        page = Paginator(reported_words(), self.list_per_page).get_page(request.GET.get("page"))
        rows = [_described(row) for row in page]
        return self.page(request, "reports", _("Reports from players"), page=page, rows=rows)


def _described(row: dict[str, Any]) -> dict[str, Any]:
    edition = [editions.title(EDITIONS[row["edition"]])] if row["edition"] else []
    return row | {
        "complaint": Report.Kind(row["kind"]).label,
        "place": ", ".join([*edition, language_name(row["language"])]),
        "dictionary": languages()[row["language"]].dictionary_url.format(word=row["word"]),
        "remedies": [(remedy, _LABELS[remedy]) for remedy in REMEDIES[row["kind"]]],
        "blocked": row["word"] in lexicon.vocabulary(row["language"]).blocked,
    }


def _settle(request: HttpRequest, sample: int) -> HttpResponse:
    report = get_object_or_404(Report, pk=sample, language__in=list(languages()))
    remedy, back = request.POST.get("remedy", ""), admin_url("report_changelist", page=request.GET.get("page", 1))
    with all_or_nothing(request):
        carry_out(request, lambda: [settle(curator(request), report, remedy)], back=back, guard_blocks=True)
    return redirect(back)
