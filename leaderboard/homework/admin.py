"""Featuring a group's daily assignment on everybody's home page."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.moderation.admin_pages import label
from leaderboard.models import Assignment

label(
    Assignment,
    _("season"),
    _("seasons"),
    group=_("group of players"),
    starts=_("first day"),
    featured=_("featured on everybody's home page"),
)


@admin.register(Assignment)
class SeasonAdmin(admin.ModelAdmin[Assignment]):
    list_display = ["__str__", "group", "starts", "featured"]
    list_editable = ["featured"]
    fields = ["group", "starts", "featured"]
    readonly_fields = ["group", "starts"]
    ordering = ["-starts"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Assignment]:
        return super().get_queryset(request).filter(weekdays__isnull=False).select_related("group", "pack")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Assignment, form: Any, change: bool) -> None:
        obj.save(update_fields=["featured"])
