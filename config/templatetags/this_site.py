"""Tags, because mail and the error pages are drawn without a request."""

from typing import Any

from django import template
from django.conf import settings

from config.branding import look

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
