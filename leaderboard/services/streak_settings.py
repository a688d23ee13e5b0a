"""Count streak and days off."""

from collections.abc import Collection
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from accounts.identity.preferences import remember
from accounts.models import Player
from core.refusals import Refusal
from game.rules.editions import Edition
from leaderboard.rules.streaks import MOST_DAYS_OFF
from leaderboard.selectors.statistics import days_off_of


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
