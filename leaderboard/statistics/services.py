"""Figures carried over from another game."""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from accounts.identity.preferences import remember
from accounts.models import Player
from core.refusals import Refusal
from game.rules.editions import Edition
from leaderboard.models import CarriedOver
from leaderboard.rules.streaks import MOST_DAYS_OFF, joining_day
from leaderboard.statistics.queries import carried_over, days_off_of, today_of
from leaderboard.statistics.results import Variant, dailies_of


@dataclass
class Figures:
    played: int
    won: int
    streak: int
    best_streak: int
    distribution: list[int]


def carry_over(player: Player, variant: Variant, figures: Figures) -> None:
    """Replaces what was typed before. Correcting another figure does not bring a lapsed streak back."""
    before = carried_over(player, variant)
    if before and before.streak == figures.streak:
        joins_on = before.joins_on
    else:
        joins_on = joining_day(
            dailies_of(player.id, [variant.edition.slug])[variant].won, today_of(player, variant.edition)
        )
    CarriedOver.objects.update_or_create(
        player=player,
        edition=variant.edition.slug,
        language=variant.language,
        defaults=asdict(figures) | {"joins_on": joins_on},
    )


def drop_carried(player: Player, variant: Variant) -> None:
    if carried := carried_over(player, variant):
        carried.delete()


def merge_carried(guest: Player, account: Player) -> None:
    """Where both typed figures for one game they describe the same past, so the account's stand."""
    taken = set(account.carried_over.values_list("edition", "language"))
    moving = [each.id for each in guest.carried_over.all() if (each.edition, each.language) not in taken]
    CarriedOver.objects.filter(id__in=moving).update(player=account)


@transaction.atomic
def change_streak_settings(
    player_id: UUID,
    edition: Edition,
    *,
    count_streak: bool | None = None,
    days_off: Collection[int] | None = None,
    add_day_off: int | None = None,
    remove_day_off: int | None = None,
) -> Player:
    """Change what is stored now, so that one device's choice of a day never undoes another's."""
    player = Player.objects.select_for_update(no_key=True).get(id=player_id)
    stored = days_off_of(player, edition)
    days = {*(stored if days_off is None else days_off), *filter(None, [add_day_off])} - {remove_day_off}
    if len(days) > MOST_DAYS_OFF:
        raise Refusal("invalid", _("You can take up to three days off a week."))
    if days != set(stored):
        remember(player, days_off=player.days_off | {edition.slug: sorted(days)})
    if count_streak is not None:
        remember(player, count_streak=player.count_streak | {edition.slug: count_streak})
    return player
