"""The one-time link that `serve` prints while the site has no admin."""

import secrets
from typing import cast

from django.contrib import auth
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse, reverse_lazy
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from accounts.identity.visitors import Visitor, VisitorRequest
from accounts.models import Player
from accounts.signin.forms import SignUpForm
from config.models import AdminKey
from core.refusal_pages import ExplainedRefusal, Offer
from core.refusals import Refusal, unavailable


def invitation_path() -> str | None:
    """The same for every process. Once there is an admin it is gone for good, even if they are deleted later."""
    if _has_admin():
        withdraw_invitation()
        return None
    stored, _created = AdminKey.objects.get_or_create(id=1, defaults={"seed": secrets.token_hex()})
    return reverse("first_admin", args=[_key(stored)])


def withdraw_invitation() -> bool:
    """True for one caller only."""
    return bool(AdminKey.objects.all().delete()[0])


@never_cache
def first_admin(request: VisitorRequest, key: str) -> HttpResponse:
    """Makes a new account the admin, or the one that is signed in."""
    stored = AdminKey.objects.first()
    if not (stored and constant_time_compare(key, _key(stored))) or _has_admin():
        if request.user.is_superuser:
            return redirect("admin:index")
        raise _spent()
    posted = request.POST if request.method == "POST" else None
    form = None if request.user.is_authenticated else _AdminSignUpForm(posted)
    if request.method != "POST" or (form and not form.is_valid()):
        return render(request, "account/first_admin.html", {"form": form})
    try:
        user = form.save(request) if form else _appoint(cast(User, request.user))
    except IntegrityError as error:  # The name was taken at this very moment.
        raise unavailable() from error
    if form:
        auth.login(request, user, "allauth.account.auth_backends.AuthenticationBackend")
    return redirect("admin:index")


class _AdminSignUpForm(SignUpForm):
    @transaction.atomic
    def store(self, user: User, visitor: Visitor) -> Player:
        account = super().store(user, visitor)
        _appoint(user)
        return account


@transaction.atomic
def _appoint(user: User) -> User:
    if not withdraw_invitation():
        raise _spent()
    user.is_staff = user.is_superuser = True
    user.save(update_fields=["is_staff", "is_superuser"])
    return user


def _has_admin() -> bool:
    return User.objects.filter(is_superuser=True, is_active=True).exists()


def _key(stored: AdminKey) -> str:
    return salted_hmac("config.first_admin", stored.seed, algorithm="sha256").hexdigest()[:32]


def _spent() -> Refusal:
    return ExplainedRefusal(
        "not_found",
        _("This link doesn't work any more"),
        _("It only makes the site's first admin. If that's you, sign in."),
        Offer(_("Sign in"), reverse_lazy("admin:login")),
    )
