"""What a host's change does to the series under way. Callers have locked the room."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from core.refusals import Refusal
from game.models import Room
from game.rounds.endings import finish_series, live_round


class SeriesRules(NamedTuple):
    format: str
    teams: int | None
    rounds: int


def series_rules(room: Room) -> SeriesRules:
    return SeriesRules(room.format, room.terms.teams, room.terms.rounds)


def follow_rules(room: Room, before: SeriesRules) -> None:
    """Finish the series if its format or teams have changed, or else give it the new number of rounds."""
    rules, latest = series_rules(room), room.round
    if latest and room.series_under_way and rules != before:
        same_race = (rules.format, rules.teams) == (before.format, before.teams)
        if same_race:
            latest.series_length = max(rules.rounds, latest.leg)
            latest.save(update_fields=["series_length"])
        if not same_race or rules.rounds <= latest.leg:
            finish_series(room, timezone.now())
    if rules.teams != before.teams:
        room.seats.exclude(team=None).update(team=None)
    if not (room.series_under_way and room.auto_next):
        room.next_round_at = None


@contextmanager
def keeping_series(room: Room, wanted: bool) -> Iterator[None]:
    """Refuse a change between rounds that turns out to finish the series, so that the host can be asked first."""
    at_stake = wanted and room.series_under_way and not live_round(room)
    yield
    if at_stake and not room.series_under_way:
        raise Refusal("ends_series", _("That would end the series"))
