"""What an admin can do about a player."""

import secrets
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet

from accounts.data.deleting import delete_players
from accounts.identity.names import looks_rude
from accounts.identity.preferences import remember
from accounts.models import Player
from accounts.signals import name_reset

# Each is judged in Python, for a page that an admin is waiting for.
NAMES_LOOKED_AT = 2000


@transaction.atomic
def reset_name(player: Player) -> None:
    """They keep the new one until an admin lets them choose again."""
    remember(player, name=f"Player {1000 + secrets.randbelow(9000)}", name_held=True)
    name_reset.send(Player, player=player)


@transaction.atomic
def set_active(user: User, active: bool) -> None:
    user.is_active = active
    user.save(update_fields=["is_active"])


def remove_player(player: Player) -> None:
    """With their account, which would otherwise get a clean player at its next sign-in."""
    if player.user:
        player.user.delete()
    else:
        delete_players([player.id])


def with_rude_names(rows: QuerySet[Any], newest_first: str) -> QuerySet[Any]:
    """Among the newest rows, those whose name was stored before it would have been refused."""
    names = set(rows.exclude(name="").order_by(newest_first).values_list("name", flat=True)[:NAMES_LOOKED_AT])
    return rows.filter(name__in=list(filter(looks_rude, names)))
