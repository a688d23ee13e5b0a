"""Fields in the game's own words, to stand in for allauth's."""

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.identity.names import clean_name
from accounts.signin.adapter import can_reset_by_mail
from core.refusals import Refusal

MAX_PASSWORD_LENGTH = 1000
MAX_EMAIL_LENGTH = 254


def checked_name(typed: str, current: str = "") -> str:
    try:
        return clean_name(typed, current)
    except Refusal as refusal:
        raise ValidationError(refusal.message) from None


def username_field(max_length: int) -> forms.CharField:
    typing = {"autocomplete": "username", "autocorrect": "off", "spellcheck": "false"}
    return forms.CharField(label=_("Name"), max_length=max_length, widget=forms.TextInput(typing))


def password_field(label: StrOrPromise, *, new: bool = False) -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=_("At least 8 characters, and not a common password.") if new else "",
        strip=False,
        max_length=MAX_PASSWORD_LENGTH,
        widget=forms.PasswordInput({"autocomplete": "new-password" if new else "current-password"}),
    )


def optional_email_field() -> forms.EmailField:
    return forms.EmailField(
        label=_("Email (optional)"),
        help_text=_("Used only to reset a forgotten password.")
        if can_reset_by_mail()
        else _("This site sends no email for now, so keep your password safe."),
        required=False,
        max_length=MAX_EMAIL_LENGTH,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )
