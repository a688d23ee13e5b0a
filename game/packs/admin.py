"""Players' packs, for an admin to find and remove."""

import json

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join
from django.utils.translation import gettext_lazy as _

from game.curation.files.cells import tidy
from game.models import Pack, Puzzle
from game.packs.services import delete_packs


@admin.register(Pack)
class PackAdmin(admin.ModelAdmin[Pack]):
    list_display = ["title", "owner", "language", "created_at"]
    list_select_related = ["owner"]
    search_fields = ["title", "owner__name", "owner__user__username"]
    search_help_text = _("By its link, title, owner or one of its words.")
    ordering = ["-id"]
    fields = ["title", "owner", "language", "created_at", "listed_words"]

    @admin.display(description=_("Words"))
    def listed_words(self, pack: Pack) -> str:
        return format_html_join("", "<div><b>{}</b> {}</div>", pack.lines)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Pack], search_term: str
    ) -> tuple[QuerySet[Pack], bool]:
        found, repeats = super().get_search_results(request, queryset, search_term)
        if not (name := tidy(search_term).rstrip("/").rpartition("/")[2]):
            return found, repeats
        # SQLite keeps the accents of JSON as escapes, and PostgreSQL does not.
        has_word = Q(words__icontains=f'"{name}"') | Q(words__icontains=json.dumps(name))
        has_link = Q(key=name) | Q(id__in=Puzzle.objects.filter(key=name).values("pack"))
        return found | queryset.filter(has_word | has_link), repeats

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Pack | None = None) -> bool:
        return False

    def delete_model(self, request: HttpRequest, obj: Pack) -> None:
        delete_packs(Pack.objects.filter(id=obj.id))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Pack]) -> None:
        delete_packs(queryset)
