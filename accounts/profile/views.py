"""A player's own page, and what they can do from it."""

from typing import cast

from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.http import HttpResponse, HttpResponseBase, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import get_language_from_request, gettext as _, override
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.data.deleting import delete_account
from accounts.data.downloading import download_response
from accounts.data.merging import belongings
from accounts.identity.preferences import remember
from accounts.identity.visitors import VisitorRequest
from accounts.profile.forms import PreferencesForm
from accounts.signin import sessions
from accounts.signin.credential_forms import ConfirmationForm, EmailForm
from core.lanes import Lane, in_lane


@never_cache
def account(request: VisitorRequest) -> HttpResponse:
    visitor = request.visitor
    form = PreferencesForm(visitor.player, _posted(request))
    if form.is_valid():
        remember(visitor.stored_player(), **form.choices())
        with override(visitor.player.interface_language or get_language_from_request(request)):
            messages.success(request, _("Your settings are saved."))
        return redirect("account")
    guest_waits = request.user.is_authenticated and bool(belongings(visitor.guest()))
    facts = {"form": form, "guest_waits": guest_waits, "is_connected": sessions.is_connected(request.user)}
    return render(request, "account/account.html", facts)


@never_cache
@require_safe
@in_lane(Lane.SLOW)
def download(request: VisitorRequest) -> HttpResponseBase:
    return download_response(request)


@never_cache
@login_required
@in_lane(Lane.PASSWORDS)
def change_email(request: VisitorRequest) -> HttpResponse:
    if sessions.relies_on_provider(cast(User, request.user)):
        # An address would lead to a password, and so past the provider.
        return redirect("account")
    form = EmailForm(cast(User, request.user), _posted(request))
    if form.is_valid():
        form.save()
        messages.success(request, _("Your email is saved.") if form.user.email else _("Your email is removed."))
        return redirect("account")
    return render(request, "account/change_email.html", {"form": form})


@never_cache
@login_required
@in_lane(Lane.PASSWORDS)
def delete(request: VisitorRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = None if sessions.relies_on_provider(user) else ConfirmationForm(user, _posted(request))
    is_confirmed = form.is_valid() if form else sessions.is_confirmed(request)
    if is_confirmed and request.method == "POST":
        delete_account(user)
        auth.logout(request)
        messages.success(request, _("Your account is deleted."))
        return redirect("home")
    return render(request, "account/delete.html", {"form": form, "is_confirmed": is_confirmed})


def _posted(request: VisitorRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None
