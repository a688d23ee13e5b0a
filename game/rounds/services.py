"""What a host can do to a round and to the series under way, and what a racer's last guess does."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from core.refusals import Refusal
from game import refusals
from game.models import Game, Room
from game.rounds import starting
from game.rounds.endings import end_round, finish_series, is_done, live_round
from game.rounds.stages import follow_finished_game
from game.versions import changing, mark_changed, room_with_round


def check_host(room: Room, seat_id: UUID) -> None:
    if room.host_id != seat_id:
        raise refusals.not_host()


@contextmanager
def changed_by_host(room_id: int, seat_id: UUID) -> Iterator[Room]:
    with changing(room_id) as room:
        check_host(room, seat_id)
        yield room


def by_host(seat_id: UUID, number: int | None) -> starting.Check:
    def check(room: Room) -> None:
        check_host(room, seat_id)
        if live_round(room) or number not in (None, room.round.number + 1 if room.round else 1):
            raise refusals.wrong_round()

    return check


def stop_round(room_id: int, seat_id: UUID, number: int | None) -> None:
    with changed_by_host(room_id, seat_id) as room:
        round = live_round(room)
        if round is None or number not in (None, round.number):
            raise refusals.wrong_round()
        end_round(room, round, timezone.now())


def pause(room_id: int, seat_id: UUID) -> None:
    """The next round waits for the host. Those after it start by themselves again."""
    with changed_by_host(room_id, seat_id) as room:
        room.next_round_at = None
        room.save(update_fields=["next_round_at"])


def end_round_if_done(room_id: int, round_id: UUID, now: datetime, finished: Game) -> None:
    """For a caller who has locked the room, and has just `finished` a game in the round."""
    [room] = room_with_round(room_id)
    round = live_round(room)
    if round is None or round.id != round_id:
        return
    followed = follow_finished_game(round, finished, finished.finished_at or now)
    if (done := is_done(round, now)) or followed:
        mark_changed(room_id)
    if done:
        end_round(room, round, now)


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
