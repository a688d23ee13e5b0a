from typing import Any

from django import forms
from django.apps import apps
from django.contrib import admin, messages
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _, pgettext_lazy
from django_stubs_ext import StrOrPromise

from accounts.identity.preferences import remember
from accounts.models import Player
from accounts.moderation.admin_pages import ModerationAdmin, RudeNames, SearchesNames, label
from accounts.moderation.services import remove_player, reset_name, set_active
from accounts.signin.forms import AdminSignInForm

admin.site.login_form = AdminSignInForm
apps.get_app_config("accounts").verbose_name = pgettext_lazy("section of the admin", "People")
label(
    Player,
    pgettext_lazy("moderation", "player"),
    pgettext_lazy("moderation", "players"),
    name=_("name"),
    user=pgettext_lazy("moderation", "account"),
    public=pgettext_lazy("of a player", "public"),
    hidden=pgettext_lazy("of a player", "hidden"),
    created_at=_("first seen"),
    seen_at=_("last seen"),
)
admin.site.unregister(User)


@admin.register(User)
class AccountAdmin(SearchesNames[User], UserAdmin[User]):
    search_fields = (*UserAdmin.search_fields, "player__name")


class _PlayerForm(forms.ModelForm[Player]):
    class Meta:
        help_texts = {
            "public": _("Has agreed to appear on public boards."),
            "hidden": _("Kept off the public boards by an admin."),
            "seen_at": _("Kept to the nearest day."),
        }


@admin.register(Player)
class PlayerAdmin(ModerationAdmin[Player]):
    form = _PlayerForm
    details_template = "admin/moderation/player.html"
    list_display = ["shown_name", "account", "public", "hidden", "seen_at"]
    list_filter = [RudeNames, ("user", admin.EmptyFieldListFilter), "public", "hidden"]
    list_select_related = ["user"]
    search_fields = ["name", "user__username", "seats__name"]
    search_help_text = _("By name, account or a name used in a room.")
    ordering = ["-seen_at"]
    fields = ["account", "public", "hidden", "created_at", "seen_at"]
    readonly_fields = ["account", "public", "created_at", "seen_at"]
    actions = ["reset_names", "free_names", "hide", "show", "deactivate", "activate"]

    @admin.display(description=_("name"), ordering="name")
    def shown_name(self, player: Player) -> StrOrPromise:
        return player.name or _("Guest")

    @admin.display(description=pgettext_lazy("moderation", "account"), ordering="user__username")
    def account(self, player: Player) -> StrOrPromise:
        if player.user is None:
            return _("None: a guest")
        link = format_html('<a href="{}">{}</a>', reverse("admin:auth_user_change", args=[player.user_id]), player.user)
        return link if player.user.is_active else format_html("{} ({})", link, _("deactivated"))

    @admin.action(description=_("Hide from the boards"), permissions=["change"])
    def hide(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self._remember(request, players, _("Hidden from the boards"), hidden=True)

    @admin.action(description=_("Stop hiding from the boards"), permissions=["change"])
    def show(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self._remember(request, players, _("No longer hidden"), hidden=False)

    @admin.action(description=_("Reset the name"), permissions=["change"])
    def reset_names(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self.report(request, chosen := list(players), _("Name reset"))
        for player in chosen:
            reset_name(player)

    @admin.action(description=_("Let them choose a name again"), permissions=["change"])
    def free_names(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self._remember(request, players, _("May choose a name again"), name_held=False)

    @admin.action(description=_("Deactivate the account"), permissions=["deactivate"])
    def deactivate(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self._set_active(request, players, False, _("Account deactivated"))

    @admin.action(description=_("Activate the account"), permissions=["deactivate"])
    def activate(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        self._set_active(request, players, True, _("Account activated"))

    def _remember(self, request: HttpRequest, players: QuerySet[Player], outcome: StrOrPromise, **facts: Any) -> None:
        for player in (chosen := list(players)):
            remember(player, **facts)
        self.report(request, chosen, outcome)

    def _set_active(self, request: HttpRequest, players: QuerySet[Player], active: bool, outcome: StrOrPromise) -> None:
        accounts = {each: each.user for each in players if each.user and _may_touch(request, each.user)}
        for user in accounts.values():
            set_active(user, active)
        if accounts:
            self.report(request, list(accounts), outcome)
        if len(accounts) < len(players):
            left = _("Guests have no account. Your own is left alone, and so is staff's unless you're a superuser.")
            self.message_user(request, left, messages.WARNING)

    def buttons(self, row: Player) -> list[str]:
        names = ["free_names" if row.name_held else "reset_names", "show" if row.hidden else "hide"]
        return [*names, "deactivate" if row.user.is_active else "activate"] if row.user else names

    def consequences(self, row: Player) -> StrOrPromise:
        if row.user is None:
            return _(
                "Their games and their places in groups go. Races they were in stay, without their name. "
                "They're a guest, so they can come back as a new one."
            )
        return _(
            "Their account goes too, with their games and their places in groups. Races they were in stay, without "
            "their name. They could sign up again: to keep this account out, deactivate it instead."
        )

    def has_deactivate_permission(self, request: HttpRequest) -> bool:
        return self.has_change_permission(request) and request.user.has_perm("auth.change_user")

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        if obj and obj.user and not (request.user.has_perm("auth.delete_user") and _may_touch(request, obj.user)):
            return False
        return super().has_delete_permission(request, obj)

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        remove_player(obj)


def _may_touch(request: HttpRequest, user: User) -> bool:
    return user != request.user and (request.user.is_superuser or not (user.is_staff or user.is_superuser))
