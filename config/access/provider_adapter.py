"""What a sign-in at the provider comes to here. Only its subject identifies a person, never an address."""

import hashlib
import logging
import time
from contextlib import suppress
from itertools import chain, count
from typing import Any, NoReturn
from urllib.parse import quote, urlencode

from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from allauth.socialaccount.providers.oauth2.client import OAuth2Client, OAuth2Error
from allauth.socialaccount.providers.openid_connect.views import OpenIDConnectOAuth2Adapter
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.text import slugify
from django.utils.translation import gettext as _

from accounts.data.merging import bring_along, store_account
from accounts.identity.names import clean_name
from accounts.identity.visitors import VisitorRequest
from accounts.models import MAX_NAME_LENGTH
from accounts.signin.sessions import holder_of, is_confirmed, note_vouching
from accounts.signin.usernames import fold
from config.access.invitations import take_place
from core.refusals import Refusal

logger = logging.getLogger(__name__)


class ProviderAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def populate_user(self, request: HttpRequest, sociallogin: SocialLogin, data: dict[str, Any]) -> Any:
        """Runs before the account is looked up. Of all that the provider says, only a name goes further."""
        account, issuer = sociallogin.account, sociallogin.provider.app.settings["server_url"]
        # Another provider may give the same subject to someone else.
        account.uid = hashlib.sha256(f"{issuer} {account.uid}".encode()).hexdigest()
        sociallogin.authenticated_at = _authenticated_at(account.extra_data.get("id_token", {}))
        account.extra_data, sociallogin.email_addresses = {}, []
        sociallogin.suggested_name = _name_in(data)
        return sociallogin.user

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        """Someone who set out signed in is never signed in as another."""
        errand = sociallogin.state["data"]
        if "renew" in errand:
            if sociallogin.is_existing and str(sociallogin.user.pk) == errand["renew"] == holder_of(request.session):
                note_vouching(request, sociallogin.authenticated_at)
            raise ImmediateHttpResponse(redirect(sociallogin.get_redirect_url(request)))
        if "user" not in errand:
            return
        if errand["user"] != request.user.pk:
            raise ImmediateHttpResponse(failed(request))
        if errand.get("connect") and not sociallogin.is_existing:
            sociallogin.account.user = request.user
            sociallogin.account.save()
            messages.success(request, _("You're connected. You can sign in either way now."))
        elif sociallogin.user == request.user:
            note_vouching(request, sociallogin.authenticated_at)
            if not is_confirmed(request):
                logger.error("The sign-on provider did not ask again who this is, or left out auth_time.")
                messages.error(
                    request, _("You weren't asked to sign in again. Sign out at the provider, then try again.")
                )
        else:
            messages.error(request, _("That sign-in belongs to someone else's account, so nothing has changed."))
        raise ImmediateHttpResponse(redirect(sociallogin.get_redirect_url(request)))

    def is_open_for_signup(self, request: HttpRequest, sociallogin: SocialLogin) -> bool:
        return bool(settings.OIDC_SIGNUP_OPEN or sociallogin.state["data"]["invitation"])

    def save_user(self, request: VisitorRequest, sociallogin: SocialLogin, form: None = None) -> User:
        user: User = sociallogin.user
        guest, name = request.visitor.guest(), sociallogin.suggested_name
        with transaction.atomic():
            if not settings.OIDC_SIGNUP_OPEN:
                take_place(sociallogin.state["data"]["invitation"])
            user.username = _free_username(name)
            user.set_unusable_password()
            account = store_account(user, guest, name, public=False, zone=request.visitor.zone)
            sociallogin.account.user = user
            sociallogin.account.save()
        bring_along(guest, account)
        return user

    def on_authentication_error(
        self, request: HttpRequest, provider: Any, error: Any = None, exception: Any = None, extra_context: Any = None
    ) -> NoReturn:
        state = extra_context.get("state")
        if state is None and request.user.is_authenticated:  # They went back, to a step that is done.
            raise ImmediateHttpResponse(redirect("home"))
        raise ImmediateHttpResponse(failed(request, state, exception))


def failed(request: HttpRequest, state: dict[str, Any] | None = None, error: Exception | None = None) -> HttpResponse:
    """Back to where the attempt began."""
    if error:
        logger.error("Single sign-on failed (%s). Check the WORDRACE_OIDC_ settings.", type(error).__name__)
    if state and "renew" in state["data"]:
        return redirect(state["next"])
    messages.error(request, _("That sign-in didn't go through. Try again."))
    if request.user.is_authenticated:
        return redirect("account")
    if state and (invitation := state["data"].get("invitation")):
        return redirect("invitation", invitation)
    onward = f"?{urlencode({'next': state['next']})}" if state and "next" in state else ""
    return redirect(reverse("account_login") + onward)


def _authenticated_at(id_token: dict[str, Any]) -> float | None:
    """Return when the person last signed in at the provider, on our clock, which may differ from the provider's."""
    try:
        return time.time() - max(0.0, float(id_token["iat"]) - float(id_token["auth_time"]))
    except (KeyError, TypeError, ValueError):
        return None


def _name_in(claims: dict[str, Any]) -> str:
    for claim in ("name", "first_name", "username", "email"):
        with suppress(Refusal):
            return clean_name(str(claims.get(claim) or "").partition("@")[0][:MAX_NAME_LENGTH])
    return _("Player")


def _free_username(name: str) -> str:
    stem = fold(slugify(name, allow_unicode=True).replace("-", " "))[:MAX_NAME_LENGTH] or "player"
    taken = {fold(each) for each in User.objects.filter(username__istartswith=stem).values_list("username", flat=True)}
    return next(each for each in chain([stem], (f"{stem}_{number}" for number in count(2))) if each not in taken)


_BASIC, _POST = "client_secret_basic", "client_secret_post"


class _KeepingQuery(OAuth2Client):  # type: ignore[misc]
    def get_redirect_url(self, authorization_url: str, scope: Any, extra_params: Any) -> str:
        query: str = super().get_redirect_url("", scope, extra_params)
        return authorization_url + (query.replace("?", "&") if "?" in authorization_url else query)


class ProviderClient(OpenIDConnectOAuth2Adapter):  # type: ignore[misc]
    client_class = _KeepingQuery

    def get_access_token_data(self, request: HttpRequest, app: Any, client: Any, **more: Any) -> Any:
        """A provider lists the ways in which clients may prove themselves, but not which of them is ours."""
        offered = self.openid_config.get("token_endpoint_auth_methods_supported", [_BASIC, _POST])
        if _BASIC in offered:
            with_header = self.get_client(request, app)
            with_header.basic_auth = True
            with_header.consumer_key, with_header.consumer_secret = quote(app.client_id, ""), quote(app.secret, "")
            with suppress(OAuth2Error):
                return super().get_access_token_data(request, app, with_header, **more)
        return super().get_access_token_data(request, app, client, **more)
