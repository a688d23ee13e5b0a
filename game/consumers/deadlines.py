"""What a process sees coming in the rooms that it serves. The deadlines themselves are stored."""

import time
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

from django.utils import timezone

from game.broadcast.hub import Hub
from game.database import in_database
from game.selectors.rooms import RoomRecord
from game.services import endings

# So that a room with no socket here is not forgotten.
SWEEP_SECONDS = 1
# How long a bot takes to type a guess.
TYPING = timedelta(seconds=2.5)

IsDue = Callable[[RoomRecord, datetime], bool]


class Alarm:
    """Runs a job once a second, and in between as soon as one of this process's rooms needs it."""

    def __init__(self, hub: Hub, is_due: IsDue, job: Callable[[], Awaitable[None]]) -> None:
        self._hub, self._is_due, self._job = hub, is_due, job
        self._ran_at = time.monotonic()

    async def __call__(self) -> None:
        now, records = timezone.now(), self._hub.rooms_with_deadlines()
        if time.monotonic() - self._ran_at >= SWEEP_SECONDS or any(self._is_due(each, now) for each in records):
            self._ran_at = time.monotonic()
            await self._job()


def is_start_due(record: RoomRecord, now: datetime) -> bool:
    return record.room.next_round_at is not None and record.room.next_round_at <= now


def is_settling_due(record: RoomRecord, now: datetime) -> bool:
    round = record.room.round
    return round is not None and (round.is_overdue(now) or bool(record.bot_moves and record.bot_moves_until(now)))


async def end_if_left_open(record: RoomRecord | None) -> None:
    """The process that stored its last guess may have died before it could end the round."""
    if record and (round := endings.live_round(record.room)) and not record.awaits_somebody():
        await in_database(endings.end_if_nobody_is_awaited, record.room.id, round.id)


def bots_typing(record: RoomRecord, now: datetime) -> dict[str, int]:
    """How many letters each has typed of a guess that is about to land."""
    return {
        str(move.racer): min(len(move.word), 1 + int(len(move.word) * (1 - (move.due_at - now) / TYPING)))
        for move in record.bot_moves_until(now + TYPING)
        if move.due_at > now
    }
