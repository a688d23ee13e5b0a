"""The words that a player has reported, when that player is merged or exported."""

from typing import Any

from django.db.models import Exists, OuterRef
from django.dispatch import receiver

from accounts import signals
from accounts.models import Player
from game.models import Report


@receiver(signals.players_merging)
def merge(guest: Player, account: Player, **_: Any) -> None:
    same = {field: OuterRef(field) for field in ("language", "word", "kind", "edition")}
    reports = Report.objects.filter(player=guest)
    reports.filter(Exists(Report.objects.filter(player=account, **same))).delete()
    reports.update(player=account)


@receiver(signals.player_exporting)
def export(player: Player, **_: Any) -> dict[str, Any]:
    return {"reported_words": Report.objects.filter(player=player.id).values("kind", "language", "word").iterator()}
