"""Ratings, when a player is merged, exported or deleted."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.dispatch import receiver
from django.utils.translation import gettext, ngettext

from accounts import signals
from accounts.models import Player
from core.database import in_turns
from game import editions
from game.matches.queries import ledger_of, rated_in_both
from game.matches.ratings import Replay
from game.models import Rating, RatingChange
from game.rules.editions import EDITIONS


@receiver(signals.guest_describing)
def describe_guest(guest: Player, **_: Any) -> list[str]:
    rated = guest.rating_changes.count()
    return [ngettext("%(count)d rated match", "%(count)d rated matches", rated) % {"count": rated}] if rated else []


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
    """Replaying long ledgers takes seconds, and needs no lock."""
    games = [(rating.edition, rating.language) for rating in rated_in_both(account, guest)]
    return {"replays": {game: Replay([guest.id, account.id], *game) for game in games}}


@receiver(signals.players_merging)
def merge_ratings(guest: Player, account: Player, replays: dict[tuple[str, str], Replay], **_: Any) -> None:
    """The matches of both count, in the order in which they were played."""
    list(Rating.objects.filter(player__in=[guest, account]).select_for_update().order_by("player", "id"))
    guest.rating_changes.update(player=account)
    for rating in rated_in_both(account, guest):
        game = (rating.edition, rating.language)
        (replays.get(game) or Replay([account.id], *game)).store(rating)
        guest.ratings.filter(edition=rating.edition, language=rating.language).delete()
    guest.ratings.update(player=account)


@receiver(signals.deletion_preparing)
def prepare_deletion(player_ids: list[UUID], **_: Any) -> None:
    for lines in in_turns(RatingChange.objects.filter(player__in=player_ids)):
        lines.delete()


@receiver(signals.player_exporting)
def export(player: Player, **_: Any) -> dict[str, Any]:
    return {"ratings": [_rating(each, settings.PUBLIC_ORIGIN) for each in Rating.objects.filter(player=player.id)]}


def _rating(rating: Rating, origin: str) -> dict[str, Any]:
    ledger = ledger_of(rating.player_id, rating.edition, rating.language).select_related("round")
    return {
        **{field: getattr(rating, field) for field in ("edition", "language", "rating", "matches")},
        "changes": (
            {"url": origin + line.round.path, "place": line.place, "before": line.before, "after": line.after}
            for line in ledger.iterator()
        ),
    }
