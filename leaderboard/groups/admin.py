"""Finding a group, and renaming, closing or deleting it."""

from typing import Any

from django import forms
from django.apps import apps
from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _, pgettext_lazy
from django_stubs_ext import StrOrPromise

from accounts.identity.names import clean_name
from accounts.moderation.admin_pages import ModerationAdmin, RudeNames, label
from core.refusals import Refusal
from leaderboard.groups.services import close_invitation, disband_group
from leaderboard.models import Group

apps.get_app_config("leaderboard").verbose_name = pgettext_lazy("section of the admin", "Boards")
label(
    Group,
    _("group of players"),
    _("groups of players"),
    name=pgettext_lazy("of a group", "name"),
    created_at=_("created"),
)


class _GroupForm(forms.ModelForm[Group]):
    def clean_name(self) -> str:
        try:
            return clean_name(self.cleaned_data["name"], self.instance.name)
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None


@admin.register(Group)
class GroupAdmin(ModerationAdmin[Group]):
    form = _GroupForm
    details_template = "admin/moderation/group.html"
    list_display = ["name", "size", "created_at"]
    list_filter = [RudeNames]
    search_fields = ["name", "memberships__player__name"]
    search_help_text = _("By its name, or by a member's.")
    ordering = ["-created_at"]
    fields = ["name", "created_at"]
    readonly_fields = ["created_at"]
    actions = ["close"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Group]:
        return super().get_queryset(request).annotate(members=Count("memberships"))

    @admin.display(description=_("members"), ordering="members")
    def size(self, group: Group) -> int:
        return int(vars(group)["members"])

    @admin.action(description=_("Cancel the invite link"), permissions=["change"])
    def close(self, request: HttpRequest, groups: QuerySet[Group]) -> None:
        for group in (chosen := list(groups)):
            close_invitation(group.id)
        self.report(request, chosen, _("Invite link cancelled"))

    def buttons(self, row: Group) -> list[str]:
        return ["close"]

    def consequences(self, row: Group) -> StrOrPromise:
        return _("Its boards and its invite link go. Its members keep their games.")

    def save_model(self, request: HttpRequest, obj: Group, form: Any, change: bool) -> None:
        obj.save(update_fields=["name"])

    def delete_model(self, request: HttpRequest, obj: Group) -> None:
        disband_group(obj.id)
