"""Accounts that sign in at the site's identity provider, and may have no password to confirm anything with."""

import time
from typing import Any

from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.auth.models import AnonymousUser, User
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest

from accounts.models import Player
from accounts.signals import player_exporting
from accounts.signin.sessions import LAPSED_USER, VOUCHED_AT

CONFIRMED_FOR_SECONDS = 300
_CONFIRMED_AT = "provider_authenticated_at"


def is_connected(user: User | AnonymousUser) -> bool:
    return bool(settings.SINGLE_SIGN_ON and user.is_authenticated and SocialAccount.objects.filter(user=user).exists())


def relies_on_provider(user: User) -> bool:
    return not user.has_usable_password() and is_connected(user)


def note_vouching(request: HttpRequest, authenticated_at: float | None) -> None:
    """The provider knows this person now. `authenticated_at` is when they last proved it there, if it says."""
    request.session[VOUCHED_AT] = time.time()
    request.session[_CONFIRMED_AT] = authenticated_at or 0
    if lapsed := request.session.pop(LAPSED_USER, None):
        request.session[SESSION_KEY] = lapsed


@receiver(user_logged_in)
def forget_earlier_vouching(request: HttpRequest, **_: Any) -> None:
    """Signing in keeps the data of a lapsed session, which may have been someone else's."""
    for key in (VOUCHED_AT, _CONFIRMED_AT, LAPSED_USER):
        request.session.pop(key, None)


def is_confirmed(request: HttpRequest) -> bool:
    """This person has only just proved to the provider who they are."""
    return bool(0 <= time.time() - request.session.get(_CONFIRMED_AT, 0) < CONFIRMED_FOR_SECONDS)


@receiver(player_exporting)
def export_connections(player: Player, **_: Any) -> dict[str, Any]:
    found = player.user_id and SocialAccount.objects.filter(user=player.user_id)
    return {"single_sign_on": list(found.values("uid", "date_joined", "last_login"))} if found else {}
