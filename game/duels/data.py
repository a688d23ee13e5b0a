"""Duels, when a player is merged, exported or deleted."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.db.models import Q, QuerySet
from django.dispatch import receiver
from django.utils.translation import ngettext

from accounts import signals
from accounts.data.downloading import BATCH
from accounts.models import Player
from game.duels.queries import duels_between, duels_of
from game.models import Puzzle
from game.models.duels import Duel as Duel, EndedRivalry as EndedRivalry


@receiver(signals.guest_describing)
def describe_guest(guest: Player, **_: Any) -> list[str]:
    count = duels_of(guest).count()
    return [ngettext("%(count)d duel", "%(count)d duels", count) % {"count": count}] if count else []


@receiver(signals.players_merging)
def merge(guest: Player, account: Player, **_: Any) -> None:
    # Nobody duels with themselves.
    _delete(duels_between(guest, account))
    guest.duels_made.update(maker=account)
    guest.duels_taken.update(rival=account)
    for ended in EndedRivalry.objects.filter(Q(player=guest) | Q(other=guest)):
        player, other = (account.id if each == guest.id else each for each in (ended.player_id, ended.other_id))
        if player != other:
            EndedRivalry.objects.get_or_create(player_id=player, other_id=other)


@receiver(signals.players_deleting)
def forget(player_ids: list[UUID], **_: Any) -> None:
    _delete(Duel.objects.filter(Q(maker__in=player_ids) | Q(rival__in=player_ids)))


@receiver(signals.player_exporting)
def export(player: Player, **_: Any) -> dict[str, Any]:
    return {
        "duels": (
            {
                "url": settings.PUBLIC_ORIGIN + duel.path,
                "created_at": duel.created_at,
                "rival": getattr(duel.rival_of(player), "name", None),
                "result": duel.result_for(player),
            }
            for duel in duels_of(player).iterator(BATCH)
        ),
        "ended_rivalries": list(EndedRivalry.objects.filter(player=player.id).values_list("other__name", flat=True)),
    }


def _delete(duels: QuerySet[Duel]) -> None:
    Puzzle.objects.filter(duel__in=duels).update(sealed=False, duel=None)
    duels.delete()
