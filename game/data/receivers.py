"""The game's part in what happens to a player."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.db.models.signals import pre_save
from django.dispatch import receiver
from django.utils.translation import gettext, ngettext

from accounts import signals
from accounts.identity.preferences import COUNT_STREAK_DEFAULTS
from accounts.models import Player
from game import editions
from game.data import forgetting, merging
from game.data.exporting import play_record
from game.games import played_names
from game.matches import ratings
from game.matches.queries import rated_in_both
from game.models import Pack
from game.packs import services as packs
from game.rooms import presence
from game.rules.editions import EDITIONS

COUNT_STREAK_DEFAULTS.update({slug: edition.streak_shown for slug, edition in EDITIONS.items()})


@receiver(signals.guest_describing)
def describe_guest(guest: Player, **_: Any) -> list[str]:
    phrases = []
    if games := guest.games.filter(begun_at__isnull=False).count():
        phrases.append(ngettext("%(count)d game", "%(count)d games", games) % {"count": games})
    if rated := guest.rating_changes.count():
        phrases.append(ngettext("%(count)d rated match", "%(count)d rated matches", rated) % {"count": rated})
    if made := guest.packs.count():
        phrases.append(ngettext("%(count)d pack", "%(count)d packs", made) % {"count": made})
    if made := guest.challenges.count():
        phrases.append(ngettext("%(count)d challenge", "%(count)d challenges", made) % {"count": made})
    if rooms := guest.seats.count():
        phrases.append(ngettext("A place in %(count)d room", "A place in %(count)d rooms", rooms) % {"count": rooms})
    return phrases


@receiver(signals.merge_describing)
def describe_merge(guest: Player, account: Player, **_: Any) -> list[str]:
    text = gettext(
        "Your rating of %(rating)d in %(game)s will be worked out again from the matches of both, "
        "so it may go up or down."
    )
    return [
        text % {"rating": each.rating, "game": editions.title_in(EDITIONS[each.edition], each.language)}
        for each in rated_in_both(account, guest)
    ]


@receiver(signals.merge_preparing)
def prepare_merge(guest: Player, account: Player, **_: Any) -> dict[str, Any]:
    merging.move_long_past(guest, account)
    return {"replays": ratings.replay_together(guest, account)}


@receiver(signals.players_merging)
def merge(guest: Player, account: Player, replays: ratings.Replays, **_: Any) -> None:
    played_names.keep_name(guest)
    merging.merge_play(guest, account, replays)


@receiver(signals.deletion_preparing)
def prepare_deletion(player_ids: list[UUID], **_: Any) -> None:
    forgetting.forget_long_past(player_ids)


@receiver(signals.players_deleting)
def forget(player_ids: list[UUID], **_: Any) -> None:
    played_names.forget_names(player_ids)
    forgetting.forget_players(player_ids)
    packs.delete_packs(Pack.objects.filter(owner__in=player_ids))


@receiver(signals.name_reset)
def rename(player: Player, **_: Any) -> None:
    played_names.forget_names([player.id])
    forgetting.forget_old_names(player)


@receiver(pre_save, sender=Player)
def keep_old_name(instance: Player, update_fields: frozenset[str] | None, **_: Any) -> None:
    if not instance._state.adding and (update_fields is None or "name" in update_fields):
        played_names.keep_name(instance)


@receiver(signals.player_exporting)
def export(player: Player, **_: Any) -> dict[str, Any]:
    return play_record(player, settings.PUBLIC_ORIGIN)


@receiver(signals.sessions_changed)
def reconnect(player_ids: list[UUID], **_: Any) -> None:
    presence.reconnect_sockets(player_ids)
