"""Packs and challenges, when a player is merged, exported or deleted."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.dispatch import receiver
from django.utils.translation import ngettext

from accounts import signals
from accounts.data.downloading import BATCH
from accounts.models import Player
from game.models import Pack, Puzzle
from game.packs.services import delete_packs


@receiver(signals.guest_describing)
def describe_guest(guest: Player, **_: Any) -> list[str]:
    phrases = []
    if made := guest.packs.count():
        phrases.append(ngettext("%(count)d pack", "%(count)d packs", made) % {"count": made})
    if made := guest.challenges.count():
        phrases.append(ngettext("%(count)d challenge", "%(count)d challenges", made) % {"count": made})
    return phrases


@receiver(signals.players_merging)
def merge(guest: Player, account: Player, **_: Any) -> None:
    guest.packs.update(owner=account)
    guest.challenges.update(setter=account)


@receiver(signals.players_deleting)
def forget(player_ids: list[UUID], **_: Any) -> None:
    delete_packs(Pack.objects.filter(owner__in=player_ids))


@receiver(signals.player_exporting)
def export(player: Player, **_: Any) -> dict[str, Any]:
    packs = Pack.objects.filter(owner=player.id).order_by("id").iterator(BATCH)
    challenges = Puzzle.objects.filter(setter=player.id).order_by("id").iterator(BATCH)
    return {"packs": map(_pack, packs), "challenges": map(_challenge, challenges)}


def _pack(pack: Pack) -> dict[str, Any]:
    return {
        "url": settings.PUBLIC_ORIGIN + pack.path,
        **{field: getattr(pack, field) for field in ("title", "language", "created_at")},
        "words": [{"word": word, "clue": clue} for word, clue in pack.lines],
    }


def _challenge(puzzle: Puzzle) -> dict[str, Any]:
    return {"url": settings.PUBLIC_ORIGIN + puzzle.path, "word": puzzle.spelling, "created_at": puzzle.created_at}
