"""Accounts that sign in at the site's identity provider, and may have no password to confirm anything with."""

import time
from typing import Any

from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.contrib.auth.models import AnonymousUser, User
from django.dispatch import receiver
from django.http import HttpRequest

from accounts.models import Player
from accounts.signals import player_exporting

CONFIRMED_FOR_SECONDS = 300
_CONFIRMED_AT = "provider_confirmed_at"


def is_connected(user: User | AnonymousUser) -> bool:
    return bool(settings.SINGLE_SIGN_ON and user.is_authenticated and SocialAccount.objects.filter(user=user).exists())


def relies_on_provider(user: User) -> bool:
    return not user.has_usable_password() and is_connected(user)


def note_confirmation(request: HttpRequest) -> None:
    request.session[_CONFIRMED_AT] = time.time()


def is_confirmed(request: HttpRequest) -> bool:
    """The provider has only just said who this is."""
    return bool(0 <= time.time() - request.session.get(_CONFIRMED_AT, 0) < CONFIRMED_FOR_SECONDS)


@receiver(player_exporting)
def export_connections(player: Player, **_: Any) -> dict[str, Any]:
    found = player.user_id and SocialAccount.objects.filter(user=player.user_id)
    return {"single_sign_on": list(found.values("uid", "date_joined", "last_login"))} if found else {}
