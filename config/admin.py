"""The site's look and its invitations, in the admin."""

from typing import Any

from allauth.account import admin as address_admin
from allauth.socialaccount import admin as provider_admin
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from config.branding import look
from config.branding.forms import BrandingForm
from config.models import Branding, Invitation
from core.api import origin_of

# The provider is set in the environment, and no token is kept.
admin.site.unregister([provider_admin.SocialApp, provider_admin.SocialToken, provider_admin.SocialAccount])
# An account's only email address is the one on its user.
admin.site.unregister(address_admin.EmailAddress)


@admin.register(Branding)
class BrandingAdmin(admin.ModelAdmin[Branding]):
    form = BrandingForm
    fields = ["welcome", "contact", "accent", "remove_accent", "logo_now", "new_logo", "remove_logo"]
    readonly_fields = ["logo_now"]

    @admin.display(description=_("Logo"))
    def logo_now(self, branding: Branding) -> str:
        look.refresh()
        return format_html('<img src="{}" alt="{}" height="48">', look.current().logo_url(), _("Logo"))

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """There is one row, so its form stands in for the list."""
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        return redirect("admin:config_branding_change", 1)

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> Branding:
        return Branding.objects.first() or Branding()

    def save_model(self, request: HttpRequest, obj: Branding, form: Any, change: bool) -> None:
        obj.save()
        transaction.on_commit(look.refresh)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Branding | None = None) -> bool:
        return False


@admin.register(Invitation)
class InvitationAdmin(admin.ModelAdmin[Invitation]):
    fields = ["note", "places", "expires_at"]
    search_fields = ["note"]
    ordering = ["-id"]

    def get_list_display(self, request: HttpRequest) -> Any:
        @admin.display(description=_("Link to send"))
        def link(invitation: Invitation) -> str:
            if not invitation.places:
                return str(_("Used up"))
            if invitation.expires_at <= timezone.now():
                return str(_("Expired"))
            return format_html(
                '<a href="{0}">{0}</a>', origin_of(request) + reverse("invitation", args=[invitation.token])
            )

        return ["note", link, "places", "expires_at"]
