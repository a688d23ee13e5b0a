"""The host's part in rounds, and a racer's last guess."""

from datetime import datetime
from uuid import UUID

from django.utils import timezone

from game import refusals
from game.models import Game, Room
from game.rounds import starting
from game.rounds.endings import end_round, is_done, live_round
from game.rounds.stages import follow_finished_game
from game.versions import changing, mark_changed, room_with_round


def check_host(room: Room, seat_id: UUID) -> None:
    if room.host_id != seat_id:
        raise refusals.not_host()


def by_host(seat_id: UUID, number: int | None) -> starting.Check:
    def check(room: Room) -> None:
        check_host(room, seat_id)
        if live_round(room) or number not in (None, room.round.number + 1 if room.round else 1):
            raise refusals.wrong_round()

    return check


def stop_round(room_id: int, seat_id: UUID, number: int | None) -> None:
    with changing(room_id) as room:
        check_host(room, seat_id)
        round = live_round(room)
        if round is None or number not in (None, round.number):
            raise refusals.wrong_round()
        end_round(room, round, timezone.now())


def pause(room_id: int, seat_id: UUID) -> None:
    """The next round waits for the host. Those after it start by themselves again."""
    with changing(room_id) as room:
        check_host(room, seat_id)
        room.next_round_at = None
        room.save(update_fields=["next_round_at"])


def end_round_if_done(room_id: int, round_id: UUID, now: datetime, finished: Game | None = None) -> None:
    """For a caller who has locked the room, and may just have `finished` a game in the round."""
    [room] = room_with_round(room_id)
    round = live_round(room)
    if round is None or round.id != round_id:
        return
    followed = finished is not None and follow_finished_game(round, finished, finished.finished_at or now)
    if (done := is_done(round, now)) or followed:
        mark_changed(room_id)
    if done:
        end_round(room, round, now)
