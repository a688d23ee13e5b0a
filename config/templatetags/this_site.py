"""Tags, because mail and the error pages are drawn without a request."""

from datetime import timedelta
from typing import Any

from django import template
from django.conf import settings

from accounts.models import Receiver
from config.branding import look
from config.http.proxy_faults import recent_faults
from config.operations import saved_backups

register = template.Library()


@register.simple_tag
def site_name() -> str:
    return str(settings.SITE_NAME)


@register.simple_tag
def site_look() -> look.Look:
    return look.current()


@register.simple_tag
def site_access() -> dict[str, Any]:
    return {
        "accounts_only": settings.ACCOUNTS_ONLY,
        "signup_open": settings.SIGNUP_OPEN,
        "single_sign_on": settings.SINGLE_SIGN_ON,
        "provider": settings.OIDC_NAME,
    }


@register.inclusion_tag("admin/hosting_notes.html")
def hosting_notes() -> dict[str, Any]:
    """The last backup, and what is wrong with the proxy."""
    made_at, path = max(saved_backups.saved(), default=(None, None))
    return {
        "paused": Receiver.objects.filter(paused=True).exists(),
        "faults": recent_faults(),
        "made_at": made_at,
        "file": path,
        "daily": settings.KEEP_BACKUPS,
        "is_late": saved_backups.is_daily_due(grace=timedelta(hours=1)),
    }
