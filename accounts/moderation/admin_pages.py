"""What the admin's pages for players, groups and rooms have in common."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

from django.contrib import admin
from django.contrib.admin.utils import quote
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.moderation.services import with_rude_names

_MOST_CHARACTERS, _MOST_WORDS = 150, 6
# Latin, Greek and Cyrillic, with their extensions.
_ACCENTED_SCRIPTS = range(0x2000)
# Their strokes are no accents to Unicode.
_STROKED = str.maketrans("łøđħ", "lodh")


def matching(rows: QuerySet[Any], fields: Iterable[str], typed: str) -> QuerySet[Any]:
    """Those in which each typed word is part of one of the fields."""
    words = unicodedata.normalize("NFC", typed[:_MOST_CHARACTERS].replace("\0", "")).split()
    for word in words[:_MOST_WORDS]:
        pattern = "".join(map(_any_spelling, word))
        anywhere = Q(*((f"{field}__regex", pattern) for field in fields), _connector=Q.OR)
        rows = rows.filter(pk__in=rows.model._default_manager.filter(anywhere).values("pk"))
    return rows


def _any_spelling(character: str) -> str:
    letters = _spellings().get(_plain(character))
    return f"[{letters}]" if letters else re.escape(character)


def _plain(character: str) -> str:
    return unicodedata.normalize("NFD", character.lower())[0].translate(_STROKED)


@cache
def _spellings() -> dict[str, str]:
    spellings: defaultdict[str, str] = defaultdict(str)
    for letter in filter(str.isalpha, map(chr, _ACCENTED_SCRIPTS)):
        spellings[_plain(letter)] += letter
    return dict(spellings)


Row = TypeVar("Row", bound=Model)


def label(model: type[Model], one: StrOrPromise, many: StrOrPromise, **fields: StrOrPromise) -> None:
    """Here and not on the model, where each change of wording would be a migration."""
    model._meta.verbose_name, model._meta.verbose_name_plural = one, many
    for name, text in fields.items():
        field: Any = model._meta.get_field(name)
        field.verbose_name = text


class SearchesNames(admin.ModelAdmin[Row]):
    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Row], search_term: str
    ) -> tuple[QuerySet[Row], bool]:
        return matching(queryset, self.search_fields, search_term), False


class RudeNames(admin.SimpleListFilter):
    title = _("name")
    parameter_name = "names"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, StrOrPromise]]:
        self._newest_first = model_admin.ordering[0]
        return [("rude", _("Looks rude"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return with_rude_names(queryset, self._newest_first) if self.value() else queryset


class ModerationAdmin(SearchesNames[Row]):
    """A row's own page has the list's actions as buttons, and says in words what deleting it would do."""

    change_form_template = "admin/moderation/row.html"
    # What the row's page shows below its fields.
    details_template: str
    show_facets = admin.ShowFacets.NEVER

    def buttons(self, row: Row) -> list[str]:
        """The actions that would do something to this row."""
        raise NotImplementedError

    def consequences(self, row: Row) -> StrOrPromise:
        """Of deleting it."""
        raise NotImplementedError

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        """Django's own title puts the noun into a sentence, in a case that Slovak and Czech do not have there."""
        title = capfirst(str(self.opts.verbose_name_plural))
        return super().changelist_view(request, {"title": title, **(extra_context or {})})

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        row, allowed = kwargs["obj"], self.get_actions(request)
        context |= {
            "title": str(row),
            "subtitle": None,
            "buttons": [(name, allowed[name][2]) for name in self.buttons(row) if name in allowed],
            "details_template": self.details_template,
            "show_save_and_continue": False,
        }
        return super().render_change_form(request, context, *args, **kwargs)

    def response_action(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse | None:
        response = super().response_action(request, *args, **kwargs)
        if response and response.status_code == 302 and "on_its_page" in request.POST:
            page = f"admin:{self.opts.app_label}_{self.opts.model_name}_change"
            return redirect(page, quote(request.POST["_selected_action"]))
        return response

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[Any], dict[Any, int], set[str], list[str]]:
        rows = list(objs)
        forbidden = {str(row) for row in rows if not self.has_delete_permission(request, row)}
        told = [line for row in rows for line in (str(row), [self.consequences(row)])]
        return told, {self.opts.verbose_name_plural: len(rows)}, forbidden, []

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Row]) -> None:
        for row in queryset:
            self.delete_model(request, row)

    def report(self, request: HttpRequest, rows: list[Row], outcome: StrOrPromise) -> None:
        """Into each row's history, and at the top of the next page."""
        for row in rows:
            self.log_change(request, row, str(outcome))
        self.message_user(request, str(outcome) if len(rows) == 1 else f"{outcome}: {len(rows)}")
