from datetime import date
from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern
from django.utils.translation import gettext, gettext_lazy as _, pgettext_lazy

from game.curation.admin import filters
from game.curation.admin.base import CurationAdmin, admin_url, all_or_nothing, carry_out, curator
from game.curation.admin.calendar import day_url
from game.curation.admin.transfers import MAX_LINES_SHOWN
from game.curation.files.cells import tidy
from game.curation.queries import first_secret_day
from game.curation.services.undoing import undo
from game.curation.summaries import author_of, long_date, summary_of
from game.models import Change
from game.models.curation import Topic, Verdict
from game.rules.editions import EDITIONS
from wordlists.languages import languages

Changes = QuerySet[Change]


@admin.register(Change)
class HistoryAdmin(CurationAdmin[Change]):
    list_display = ("what", "who", "made_at", "status")
    list_filter = (filters.ByLanguage,)
    search_fields = ("words",)
    search_help_text = _("A word, or a curator’s name.")
    ordering = ("-id",)
    sortable_by = ()
    actions = None

    def get_urls(self) -> list[URLPattern]:
        return [*self.list_routes(), self.route("<int:object_id>/", self.change_page, "change")]

    def get_queryset(self, request: HttpRequest) -> Changes:
        changes = super().get_queryset(request).select_related("undone_by")
        return changes.defer("edits", "words", "undone_by__edits", "undone_by__words")

    def get_search_results(self, request: HttpRequest, queryset: Changes, search_term: str) -> tuple[Changes, bool]:
        term = search_term.strip()[:150]
        return queryset.filter(Q(words__contains=tidy(term)) | Q(author_name__iexact=term)), False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": pgettext_lazy("curation", "History")})

    def change_page(self, request: HttpRequest, object_id: int) -> HttpResponse:
        change = get_object_or_404(Change, pk=object_id)
        if request.method == "POST":
            with all_or_nothing(request):
                carry_out(request, lambda: [undo(curator(request), change)])
            return redirect(_after_undoing(change))
        edits = [_described(*edit) for edit in change.edits[:MAX_LINES_SHOWN]]
        undoer = author_of(change.undone_by) if hasattr(change, "undone_by") else ""
        return self.page(
            request, "change", summary_of(change), change=change, edits=edits, author=author_of(change), undoer=undoer
        )

    @admin.display(description=pgettext_lazy("curation", "what"))
    def what(self, change: Change) -> str:
        return summary_of(change)

    @admin.display(description=pgettext_lazy("curation", "who"))
    def who(self, change: Change) -> str:
        return author_of(change)

    @admin.display(description=pgettext_lazy("curation", "status"))
    def status(self, change: Change) -> str:
        return gettext("Undone") if hasattr(change, "undone_by") else ""


def _after_undoing(change: Change) -> str:
    """A change to one day was made in the calendar, so the way back leads there."""
    match change.edits:
        case [[Topic.DAILY, edition, day, _before, _after]] if change.language in languages():
            return day_url(f"{edition}.{change.language}", date.fromisoformat(day))
    return admin_url("change_changelist")


def _described(topic: str, edition: str, subject: str, before: str, after: str) -> tuple[str, ...]:
    def shown(value: str) -> str:
        if topic == Topic.DAILY:
            hidden = date.fromisoformat(subject) >= first_secret_day(EDITIONS[edition])
            return gettext("left to chance") if not value else gettext("a hidden word") if hidden else value
        if not value:
            return gettext("as bundled")
        return value if topic in (Topic.MEANING, Topic.SPELLING) else str(Verdict(value).label)

    name = long_date(date.fromisoformat(subject)) if topic == Topic.DAILY else subject
    return name, str(Topic(topic).label), shown(before), shown(after)
