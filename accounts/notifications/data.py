"""Push subscriptions, when a player signs out, is merged or is exported. They are deleted with their player."""

from typing import Any

from django.contrib.auth.models import User
from django.contrib.auth.signals import user_logged_out
from django.dispatch import receiver

from accounts import signals
from accounts.identity.preferences import remember
from accounts.models import Player, Receiver


@receiver(user_logged_out)
def forget_this_browser(request: Any, user: User | None, **_: Any) -> None:
    if user and hasattr(request, "visitor"):
        Receiver.objects.filter(player__user=user, browser=request.visitor.guest_id).delete()


@receiver(signals.players_merging)
def merge(guest: Player, account: Player, **_: Any) -> None:
    if guest.subscriptions.update(player=account):
        remember(account, remind_at=account.remind_at or guest.remind_at)


@receiver(signals.player_exporting)
def export(player: Player, **_: Any) -> dict[str, Any]:
    subscriptions = Receiver.objects.filter(player=player.id)
    return {"push_subscriptions": [{"service": each.host, "delivered_at": each.delivered_at} for each in subscriptions]}
