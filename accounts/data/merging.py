"""How what a guest has played becomes an account's."""

from contextlib import suppress
from typing import Any

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction

from accounts.identity.preferences import SETTINGS
from accounts.models import Player
from accounts.signals import guest_describing, merge_describing, merge_preparing, players_merged, players_merging
from core.refusals import Refusal, unavailable


def belongings(guest: Player | None) -> list[str]:
    """What this guest has that is worth asking about, in words."""
    if guest is None:
        return []
    answers: list[tuple[Any, Any]] = guest_describing.send(Player, guest=guest)
    return [phrase for _, phrases in answers for phrase in phrases]


def consequences(guest: Player, account: Player) -> list[str]:
    """Say what would become of the account's own figures if it took this guest in."""
    answers: list[tuple[Any, Any]] = merge_describing.send(Player, guest=guest, account=account)
    return [sentence for _, sentences in answers for sentence in sentences]


@transaction.atomic
def store_account(user: User, guest: Player | None, name: str, *, public: bool, zone: str) -> Player:
    """Store a new user, and a player with the guest's settings. `zone` is for one who was no guest."""
    user.save()
    fields = (*SETTINGS, "hidden", "name_held", "created_at")
    inherited = {field: getattr(guest, field) for field in fields} if guest else {"timezone": zone}
    # The guest may have been someone else at this computer, so their name stays only if an admin has fixed it.
    chosen = {"name": guest.name if guest and guest.name_held else name, "public": public}
    return Player.objects.create(user=user, **inherited | chosen)


def bring_along(guest: Player | None, account: Player) -> None:
    """Merge a guest into their new account. If that is refused, signing in asks about what the guest still has."""
    if guest:
        with suppress(Refusal):
            merge(guest, account)


def merge(guest: Player, account: Player) -> None:
    """The account's own name and settings stay as they are."""
    try:
        answers: list[tuple[Any, Any]] = merge_preparing.send(Player, guest=guest, account=account)
        prepared = {name: value for _, found in answers for name, value in (found or {}).items()}
        with transaction.atomic():
            # Merges take turns on the user's row. A move may lock the player's, after its game.
            User.objects.select_for_update(no_key=True).filter(player=account).first()
            if Player.objects.filter(id=guest.id).exists():
                players_merging.send(Player, guest=guest, account=account, **prepared)
                players_merged.send(Player, account=account)
                Player.objects.filter(id=guest.id).delete()
    except IntegrityError as error:  # One of the two opened a game or took a seat at this very moment.
        raise unavailable() from error
