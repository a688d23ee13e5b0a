"""The settings that live with a player."""

from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from core.refusals import Refusal

SETTINGS = (
    "name",
    "timezone",
    "language",
    "puzzle_languages",
    "theme",
    "high_contrast",
    "tile_marks",
    "hard",
    "count_streak",
    "days_off",
    "remind_at",
    "reminders_off",
    "public",
)
# By edition, for a player who has not chosen. The game fills it in, because only it knows the editions.
COUNT_STREAK_DEFAULTS: dict[str, bool] = {}


@cache
def known_zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime"})


def check_timezone(name: str) -> None:
    if name not in known_zones():
        raise Refusal("invalid", _("That time zone is not known."))


def remember(player: Player, **choices: Any) -> None:
    """Store the choices that are given (not None) and differ. A player who has no row yet keeps them for it."""
    changed = {
        field: value for field, value in choices.items() if value is not None and value != getattr(player, field)
    }
    if "timezone" in changed:
        check_timezone(changed["timezone"])
    for field, value in changed.items():
        setattr(player, field, value)
    if changed and not player._state.adding:
        player.save(update_fields=changed)
