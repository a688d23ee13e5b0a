"""What follows from a change to a user, whether the game's pages, the admin site or a command made it."""

from functools import partial
from typing import Any
from uuid import UUID

from django.contrib.auth.models import User
from django.contrib.auth.signals import user_logged_out
from django.db import transaction
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver
from django.http import HttpRequest

from accounts.data.deleting import delete_players
from accounts.models import Player
from accounts.signals import sessions_changed
from accounts.signin.sessions import delete_sessions_of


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
