"""Signing up and signing in."""

from typing import Any

from allauth.account import forms as allauth_forms
from allauth.account.adapter import get_adapter
from django import forms
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from accounts.data.merging import bring_along, store_account
from accounts.identity.visitors import Visitor, VisitorRequest
from accounts.models import MAX_NAME_LENGTH, Player
from accounts.signin.fields import checked_name, optional_email_field, password_field, username_field
from accounts.signin.usernames import fold, username_for

_USERNAME = User._meta.get_field("username")


class SignUpForm(allauth_forms.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields = {
            "username": username_field(MAX_NAME_LENGTH),
            "password1": password_field(_("Password"), new=True),
            "email": optional_email_field(),
            "public": forms.BooleanField(label=_("Show my name and scores on the public boards"), required=False),
        }

    def clean_username(self) -> str:
        self.display_name = checked_name(self.cleaned_data["username"])
        username = fold(self.display_name)
        try:
            _USERNAME.run_validators(username)
        except ValidationError:
            raise ValidationError(_("Use only letters, digits, spaces and . - _ + @")) from None
        if User.objects.filter(username__iexact=username_for(self.display_name)).exists():
            raise get_adapter().validation_error("username_taken")
        return username

    def validate_unique_email(self, value: str) -> str:
        """A family may share an address, and refusing one would tell a stranger who plays here."""
        return value

    def save(self, request: VisitorRequest) -> User:
        # The slow hashing of the password stays outside the transaction.
        user: User = get_adapter().save_user(request, User(), self, commit=False)
        bring_along(request.visitor.guest(), self.store(user, request.visitor))
        return user

    def store(self, user: User, visitor: Visitor) -> Player:
        public = self.cleaned_data["public"]
        return store_account(user, visitor.guest(), self.display_name, public=public, zone=visitor.zone)


class SignInForm(allauth_forms.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields = {
            "login": username_field(_USERNAME.max_length or MAX_NAME_LENGTH),
            "password": password_field(_("Password")),
        }

    def clean_login(self) -> str:
        return username_for(self.cleaned_data["login"])


class AdminSignInForm(AdminAuthenticationForm):
    """Shares the count of wrong passwords with the game's own sign-in page."""

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            username, password = username_for(self.cleaned_data["username"]), self.cleaned_data["password"]
            user = get_adapter().authenticate(self.request, username=username, password=password)
            if user is None:
                raise self.get_invalid_login_error()
            self.confirm_login_allowed(user)
            self.user_cache = user
        return self.cleaned_data
