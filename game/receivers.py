"""The game's part in what happens to a player."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.dispatch import receiver
from django.utils.translation import ngettext

from accounts import signals
from accounts.models import Player
from accounts.preferences import COUNT_STREAK_DEFAULTS
from game.exports import play_record
from game.models import Pack
from game.rules.editions import EDITIONS
from game.services import forgetting, merging, packs, presence

COUNT_STREAK_DEFAULTS.update({slug: edition.streak_shown for slug, edition in EDITIONS.items()})


@receiver(signals.guest_describing)
def describe_guest(guest: Player, **_: Any) -> list[str]:
    phrases = []
    if games := guest.games.filter(begun_at__isnull=False).count():
        phrases.append(ngettext("%(count)d game", "%(count)d games", games) % {"count": games})
    if made := guest.packs.count():
        phrases.append(ngettext("%(count)d pack", "%(count)d packs", made) % {"count": made})
    if made := guest.challenges.count():
        phrases.append(ngettext("%(count)d challenge", "%(count)d challenges", made) % {"count": made})
    if rooms := guest.seats.count():
        phrases.append(ngettext("A place in %(count)d room", "A place in %(count)d rooms", rooms) % {"count": rooms})
    return phrases


@receiver(signals.players_merging)
def merge(guest: Player, account: Player, **_: Any) -> None:
    merging.merge_play(guest, account)


@receiver(signals.players_deleting)
def forget(player_ids: list[UUID], **_: Any) -> None:
    forgetting.forget_players(player_ids)
    packs.delete_packs(Pack.objects.filter(owner__in=player_ids))


@receiver(signals.name_reset)
def rename(player: Player, **_: Any) -> None:
    forgetting.forget_old_names(player)


@receiver(signals.player_exporting)
def export(player: Player, **_: Any) -> dict[str, Any]:
    return play_record(player, settings.PUBLIC_URL)


@receiver(signals.sessions_changed)
def reconnect(player_ids: list[UUID], **_: Any) -> None:
    presence.reconnect_sockets(player_ids)
