"""Sessions, and what ends them: a change to their user, or a sign-on provider that no longer vouches for them."""

import time
from datetime import timedelta
from functools import partial
from typing import Any
from uuid import UUID

from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.auth.models import AnonymousUser, User
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver
from django.http import HttpRequest

from accounts.data.deleting import delete_players
from accounts.models import Player
from accounts.signals import player_exporting, sessions_changed

VOUCHED_FOR = timedelta(days=7)
VOUCHED_AT = "provider_confirmed_at"
# A lapsed session holds its user's id here, where it signs nobody in, until the provider has been asked.
LAPSED_USER = "lapsed_user"


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        """Pages, the API and sockets all read a session through this."""
        data = super().load()
        if SESSION_KEY in data and (left := seconds_left(data)) is not None and left <= 0:
            data[LAPSED_USER] = data.pop(SESSION_KEY)
        return data


def holder_of(session: Any) -> str | None:
    """Return the id of the user whose session this is, even if it has lapsed."""
    return session.get(SESSION_KEY) or session.get(LAPSED_USER) or None


def seconds_left(session: Any) -> float | None:
    """Return None for a session that does not depend on the provider."""
    vouched_at = session.get(VOUCHED_AT)
    return None if vouched_at is None else float(vouched_at + VOUCHED_FOR.total_seconds() - time.time())


def delete_sessions_of(user_id: int) -> None:
    """A session holds the name that it was signed in with. Nothing but its signed data says whose it is."""
    store = SessionStore()
    stored = Session.objects.values_list("session_key", "session_data").iterator()
    theirs = [key for key, data in stored if holder_of(store.decode(data)) == str(user_id)]
    Session.objects.filter(session_key__in=theirs).delete()


@receiver(user_logged_out)
def end_sockets_of_session(request: HttpRequest, user: User | None, **_: Any) -> None:
    if user:
        # Django ends the session only after this signal, and a quick socket would get back in with it.
        request.session.flush()
        sessions_changed.send(Player, player_ids=_player_ids(user))


@receiver(post_save, sender=User)
def end_sockets_of_lapsed_sessions(instance: User, created: bool, update_fields: Any, **_: Any) -> None:
    """A new password or a deactivation ends sessions without any sign-out."""
    if not created and (update_fields is None or {"password", "is_active"} & update_fields):
        sessions_changed.send(Player, player_ids=_player_ids(instance))


@receiver(pre_delete, sender=User)
def delete_player_of_user(instance: User, **_: Any) -> None:
    delete_players(_player_ids(instance))
    # It reads every session, so it must not hold the write lock meanwhile.
    transaction.on_commit(partial(delete_sessions_of, instance.pk))


def _player_ids(user: User) -> list[UUID]:
    return list(Player.objects.filter(user=user).values_list("id", flat=True))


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
