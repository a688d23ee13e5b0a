"""Changing a password or an email address, and proving that an account is one's own."""

from typing import Any

from allauth.account import forms as allauth_forms
from allauth.account.adapter import get_adapter
from django import forms
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.signin.adapter import check_mail_server
from accounts.signin.fields import MAX_EMAIL_LENGTH, optional_email_field, password_field


class NewPassword(forms.Form):
    """Typed once, because the page can show it."""

    user: User

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        del self.fields["password2"]
        self.fields["password1"] = password_field(_("New password"), new=True)

    def clean_password1(self) -> str:
        return str(get_adapter().clean_password(self.cleaned_data["password1"], user=self.user))


class ChangePasswordForm(NewPassword, allauth_forms.ChangePasswordForm):  # type: ignore[misc]
    oldpassword = password_field(_("Current password"))

    def clean_oldpassword(self) -> str:
        return _confirmed(self.user, self.cleaned_data["oldpassword"])


class ResetPasswordForm(NewPassword, allauth_forms.ResetPasswordKeyForm):  # type: ignore[misc]
    pass


class ForgottenPasswordForm(allauth_forms.ResetPasswordForm):  # type: ignore[misc]
    email = forms.EmailField(
        label=_("Email"), max_length=MAX_EMAIL_LENGTH, widget=forms.EmailInput({"autocomplete": "email"})
    )

    def clean_email(self) -> str:
        """An account's address is the one on its user, in any capitals. allauth would look at its own copies too."""
        email: str = self.cleaned_data["email"]
        self.users = list(User.objects.filter(email__iexact=email, is_active=True))
        return email

    def save(self, request: HttpRequest, **kwargs: Any) -> None:
        check_mail_server()
        for user in list(self.users):
            # To the address as it is stored, which may differ from one that only compares equal.
            self.users, self.cleaned_data["email"] = [user], user.email
            super().save(request, **kwargs)


class ConfirmationForm(forms.Form):
    """The computer may be shared, so being signed in is not proof enough."""

    password = password_field(_("Current password"))

    def __init__(self, user: User, data: Any = None) -> None:
        super().__init__(data)
        self.user = user

    def clean_password(self) -> str:
        return _confirmed(self.user, self.cleaned_data["password"])


class EmailForm(ConfirmationForm):
    def __init__(self, user: User, data: Any = None) -> None:
        super().__init__(user, data)
        self.fields = {"email": optional_email_field(), **self.fields}
        self.initial = {"email": user.email}

    def save(self) -> None:
        self.user.email = self.cleaned_data["email"].lower()
        self.user.save(update_fields=["email"])


def _confirmed(user: User, password: str) -> str:
    """A wrong one counts as it does on the sign-in page."""
    if not get_adapter().reauthenticate(user, password):
        raise get_adapter().validation_error("incorrect_password")
    return password
