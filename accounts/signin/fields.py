"""The fields of the account forms."""

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy, gettext_lazy as _, ngettext_lazy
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


MESSAGES = (
    gettext_lazy("This field is required."),
    gettext_lazy("Enter a valid email address."),
    gettext_lazy("Enter a whole number."),
    gettext_lazy("Ensure this value is less than or equal to %(limit_value)s."),
    gettext_lazy("Ensure this value is greater than or equal to %(limit_value)s."),
    gettext_lazy("Select a valid choice. %(value)s is not one of the available choices."),
    gettext_lazy("This password is too common."),
    gettext_lazy("The password is too similar to the %(verbose_name)s."),
    ngettext_lazy(
        "This password is too short. It must contain at least %d character.",
        "This password is too short. It must contain at least %d characters.",
    ),
    ngettext_lazy(
        "Ensure this value has at most %(limit_value)d character (it has %(show_value)d).",
        "Ensure this value has at most %(limit_value)d characters (it has %(show_value)d).",
    ),
)
