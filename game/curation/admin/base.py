from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, TypeVar, cast

from django.apps import apps
from django.contrib import admin, messages
from django.contrib.auth.models import Group, User
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Model, QuerySet
from django.db.models.signals import m2m_changed
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.translation import gettext as _, gettext_noop, pgettext_lazy

from core.refusals import Refusal
from game.curation.admin.forms import NeedsConsent, require_consent
from game.curation.queries import list_name
from game.curation.services.previews import pinned_words, unblocked_by
from game.curation.summaries import long_date, summary_of
from game.models import Change
from game.rules.editions import EDITIONS
from wordlists.languages import languages

Row = TypeVar("Row", bound=Model)


def curator(request: HttpRequest) -> User:
    return cast(User, request.user)


def admin_url(name: str, **query: object) -> str:
    return reverse(f"admin:game_{name}") + (f"?{urlencode(query)}" if query else "")  # type: ignore[arg-type]


def language_name(code: str) -> str:
    return languages()[code].name if code in languages() else code


@contextmanager
def all_or_nothing(request: HttpRequest) -> Iterator[None]:
    """A refusal inside takes everything back, and is shown at the top of the next page."""
    try:
        with transaction.atomic():
            yield
    except Refusal as refusal:
        messages.error(request, unchanged(refusal.message))


def unchanged(reason: str) -> str:
    return _("%(reason)s Nothing was changed.") % {"reason": reason}


def carry_out(
    request: HttpRequest, act: Callable[[], Iterable[Change | None]], *, back: str = "", guard_blocks: bool = False
) -> None:
    """Make changes and tell of them, but ask first if they would drop a pinned word or, when guarded, lift a block."""
    with transaction.atomic():
        pinned = pinned_words()
        changes = [change for change in act() if change]
        require_consent(request, pinned - pinned_words(), unblocked_by(changes) if guard_blocks else [], back)
    tell_of(request, changes)


def tell_of(request: HttpRequest, changes: Iterable[Change | None]) -> None:
    made = [change for change in changes if change]
    for change in made:
        address = reverse("admin:game_change_change", args=[change.pk])
        messages.success(
            request, format_html('{}. <a href="{}">{}</a>', summary_of(change), address, _("Review or undo"))
        )
    if not made:
        messages.info(request, unchanged(_("That was so already.")))


class CurationAdmin(admin.ModelAdmin[Row]):
    """One permission opens every curation page. Rows are written by the services alone, never by the admin."""

    show_facets = admin.ShowFacets.NEVER

    def has_view_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return request.user.has_perm("game.curate")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Only the filters on the page: a hand-made look-up could spell out a pinned word letter by letter."""
        return any(lookup == getattr(each, "parameter_name", None) for each in self.list_filter)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        try:
            return super().changelist_view(request, extra_context)
        except NeedsConsent as question:
            return self._ask(request, question)

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        row = self.get_object(request, object_id) if self.has_view_permission(request) else None
        return redirect(admin_url("change_changelist", q=row or ""))

    def route(self, pattern: str, view: Callable[..., HttpResponse], name: str) -> URLPattern:
        @wraps(view)
        def for_curators(request: HttpRequest, **arguments: Any) -> HttpResponse:
            if not self.has_view_permission(request):
                raise PermissionDenied
            try:
                return view(request, **arguments)
            except NeedsConsent as question:
                return self._ask(request, question)

        return path(pattern, self.admin_site.admin_view(for_curators), name=f"game_{self.opts.model_name}_{name}")

    def page(self, request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
        frame = {**self.admin_site.each_context(request), "opts": self.opts, "title": title}
        return TemplateResponse(request, f"admin/game/{template}.html", frame | context)

    def list_routes(self) -> list[URLPattern]:
        """For a list whose rows have no page of their own."""
        return [self.route("", self.changelist_view, "changelist")]

    def _ask(self, request: HttpRequest, question: NeedsConsent) -> HttpResponse:
        displaced = [
            (long_date(pin.day), list_name(EDITIONS[pin.edition], languages()[pin.language]), pin.word)
            for pin in question.displaced
        ]
        context = {"question": question, "displaced": displaced, "fields": question.fields(request)}
        return self.page(request, "confirm", _("Before you go on"), **context)


def grouped(rows: QuerySet[Any], *fields: str, word: str) -> dict[tuple[str, ...], list[str]]:
    """The selected words, by the values of the fields."""
    groups: dict[tuple[str, ...], list[str]] = {}
    for *place, each in rows.values_list(*fields, word):
        groups.setdefault(tuple(place), []).append(each)
    return groups


apps.get_app_config("game").verbose_name = pgettext_lazy("section of the admin", "Game")

# Django has no Czech for these.
gettext_noop("Model name")
gettext_noop("Add link")
gettext_noop("Change or view list link")
gettext_noop("Error:")
# Translators: Django fills in a plural that does not agree with the number, so keep the two apart.
gettext_noop("Select all %(total_count)s %(module_name)s")


CURATORS = "Curators"


@receiver(m2m_changed, sender=User.groups.through)
def let_curators_in(instance: User | Group, action: str, pk_set: set[int] | None, **details: Any) -> None:
    """The admin admits only staff, and joining the group should be all that it takes."""
    if action == "post_add":
        joined = User.objects.filter(pk__in=[instance.pk] if isinstance(instance, User) else pk_set or [])
        if joined.filter(groups__name=CURATORS).update(is_staff=True) and isinstance(instance, User):
            instance.is_staff = True
