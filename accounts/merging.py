"""How what a guest has played becomes an account's."""

from typing import Any

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction

from accounts.models import Player
from accounts.preferences import SETTINGS
from accounts.refusals import unavailable
from accounts.signals import guest_describing, players_merging


def belongings(guest: Player | None) -> list[str]:
    """What this guest has that is worth asking about, in words."""
    if guest is None:
        return []
    answers: list[tuple[Any, Any]] = guest_describing.send(Player, guest=guest)
    return [phrase for _, phrases in answers for phrase in phrases]


@transaction.atomic
def open_account(user: User, guest: Player | None, name: str, *, public: bool, zone: str = "UTC") -> Player:
    """Store a new user, whose player carries on where the guest left off. `zone` is for one who was no guest."""
    user.save()
    fields = (*SETTINGS, "hidden", "name_held", "created_at")
    inherited = {field: getattr(guest, field) for field in fields} if guest else {"timezone": zone}
    account = Player.objects.create(user=user, **inherited | {"name": inherited.get("name") or name, "public": public})
    if guest:
        merge(guest, account)
    return account


def merge(guest: Player, account: Player) -> None:
    """The account's own name and settings stay as they are."""
    try:
        with transaction.atomic():
            # Merges take turns on the user's row. A move may lock the player's, after its game.
            User.objects.select_for_update(no_key=True).filter(player=account).first()
            if Player.objects.filter(id=guest.id).exists():
                players_merging.send(Player, guest=guest, account=account)
                Player.objects.filter(id=guest.id).delete()
    except IntegrityError as error:  # One of the two opened a game or took a seat at this very moment.
        raise unavailable() from error
