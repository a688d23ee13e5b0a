"""The ways to the OpenID Connect provider and back."""

from typing import Any, cast

from allauth.socialaccount.adapter import get_adapter
from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView
from django.conf import settings
from django.contrib.auth.decorators import login_not_required, login_required
from django.contrib.auth.models import User
from django.db import IntegrityError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from accounts.signin.adapter import is_own_path
from accounts.signin.credential_forms import ConfirmationForm
from accounts.signin.sessions import holder_of
from config.access import renewal
from config.access.invitations import usable
from config.access.provider_adapter import ProviderClient, failed
from config.environment import PROVIDER_ID
from config.models import TOKEN

# It cannot be reached (requests' errors are OSErrors), or what it answers is no OpenID configuration.
_PROVIDER_FAULTS = (OSError, KeyError, ValueError)


@never_cache
@login_not_required
def sign_in(request: HttpRequest) -> HttpResponse:
    """For someone who is signed in already, it confirms who they are."""
    _require_provider()
    if request.method != "POST":
        return redirect("account_login")
    wanted, token = request.POST.get("next", ""), request.POST.get("invitation", "")
    onward = wanted if is_own_path(wanted) else reverse("home")
    if request.user.is_authenticated:
        return _to_provider(request, onward, {"user": request.user.pk})
    return _to_provider(request, onward, {"invitation": token if TOKEN.fullmatch(token) and usable(token) else ""})


@never_cache
@login_not_required
def renew(request: HttpRequest) -> HttpResponse:
    """Asks the provider to vouch for this session again, without showing its holder anything."""
    _require_provider()
    wanted = request.GET.get("next", "")
    onward = wanted if is_own_path(wanted) else reverse("home")
    if not renewal.take_turn(request.session):
        return redirect(onward)
    return _to_provider(request, onward, {"renew": holder_of(request.session)})


@never_cache
@login_required
def connect(request: HttpRequest) -> HttpResponse:
    """Adds single sign-on to an account that has a password."""
    _require_provider()
    form = ConfirmationForm(cast(User, request.user), request.POST if request.method == "POST" else None)
    if form.is_valid():
        return _to_provider(request, reverse("account"), {"user": request.user.pk, "connect": True})
    return render(request, "site/connect.html", {"form": form})


@never_cache
@login_not_required
def callback(request: HttpRequest, provider_id: str) -> HttpResponse:
    _require_provider()
    try:
        return cast(HttpResponse, OAuth2CallbackView.adapter_view(ProviderClient(request, provider_id))(request))
    except (*_PROVIDER_FAULTS, IntegrityError) as error:  # The last is one person's first sign-in in two tabs.
        return failed(request, error=error)


def _require_provider() -> None:
    if not settings.SINGLE_SIGN_ON:
        raise Http404


def _to_provider(request: HttpRequest, onward: str, errand: dict[str, Any]) -> HttpResponse:
    """By a page that moves on at once. `form-action` would stop a redirect, and each further one of the provider's."""
    provider = get_adapter().get_provider(request, PROVIDER_ID)
    provider.oauth2_adapter_class = ProviderClient
    # The computer may be shared, and still be signed in at the provider too. `max_age` obliges it to say so.
    asking = (
        {"prompt": "login", "max_age": "0"} if "user" in errand else {"prompt": "none"} if "renew" in errand else {}
    )
    try:
        address = provider.redirect(request, "login", onward, errand, auth_params=asking)["Location"]
    except _PROVIDER_FAULTS as error:
        return failed(request, {"next": onward, "data": errand}, error)
    return render(request, "site/to_provider.html", {"address": address})
