"""What a process sees coming in the rooms that it serves. The deadlines themselves are stored."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterable
from datetime import datetime, timedelta
from functools import partial

from django.utils import timezone

from core.database import in_background, in_database
from core.priority import for_crowd
from core.refusals import Refusal
from core.scheduler import Job
from game.matches.queries import sequels_in_use
from game.realtime.broadcast.hub import Hub
from game.rooms import presence
from game.rooms.records import RoomRecord
from game.rounds import endings, starting

# A room that has failed is left alone for this long, so that it fills neither the log nor the threads.
RETRY_SECONDS = 5
# Planning a long sprint's bots takes longer than other rooms should wait to start.
START_PATIENCE_SECONDS = 0.1
# How long a bot takes to type a guess.
TYPING = timedelta(seconds=2.5)

IsDue = Callable[[RoomRecord, datetime], bool]

logger = logging.getLogger(__name__)


class RoomJob:
    """Does a piece of work for one room after another. A room whose work fails is logged, and holds up no other.

    With `patience`, work that takes longer than that many seconds goes on beside the next room's.
    """

    def __init__(self, name: str, work: Callable[[int], Awaitable[None]], patience: float | None = None) -> None:
        self._name, self._work, self._patience = name, work, patience
        self._retry_at: dict[int, float] = {}
        self._running: dict[int, asyncio.Task[None]] = {}

    async def __call__(self, room_ids: Iterable[int]) -> None:
        self._retry_at = {room_id: at for room_id, at in self._retry_at.items() if at > time.monotonic()}
        for room_id in room_ids:
            if room_id not in self._retry_at and room_id not in self._running:
                self._running[room_id] = task = asyncio.create_task(self._attempt(room_id))
                await asyncio.wait([task], timeout=self._patience)

    async def _attempt(self, room_id: int) -> None:
        try:
            await self._work(room_id)
        except Refusal:
            return  # The room has gone, or the database is away, which is logged where it is noticed.
        except Exception:
            logger.exception("%s failed in room %d", self._name, room_id)
            self._retry_at[room_id] = time.monotonic() + RETRY_SECONDS
        finally:
            del self._running[room_id]


class Timekeeper:
    """The jobs that act on rooms' deadlines."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._start = RoomJob(
            "Starting a round",
            partial(starting.start_if_due, run=for_crowd, think=in_background),
            START_PATIENCE_SECONDS,
        )
        self._play = RoomJob("Playing the bots", lambda room_id: in_database(presence.play_due_moves, room_id))
        self._settle = RoomJob("Settling", lambda room_id: in_database(presence.settle_room, room_id))
        self._end = RoomJob("Ending a round", self._end_if_left_open)
        self._refresh = RoomJob("Following a private room", lambda room_id: in_database(presence.settle_room, room_id))

    def jobs(self) -> list[Job]:
        """A room with no socket here is seen within a second, and one of this process's own at once."""
        return [
            Job(self.settle_rooms, 1, is_urgent=partial(self._any_room, _is_settling_due)),
            Job(self.start_rounds, 1, is_urgent=partial(self._any_room, _is_start_due)),
            Job(self.follow_sequels, 1),
            Job(self.end_rounds_left_open, 2),
        ]

    def _any_room(self, is_due: IsDue) -> bool:
        now = timezone.now()
        return any(is_due(record, now) for record in self._hub.rooms_with_deadlines())

    async def start_rounds(self) -> None:
        await self._start(await for_crowd(presence.rooms_due_to_start))

    async def settle_rooms(self) -> None:
        moving, settling = await in_database(lambda: (presence.rooms_with_moves_due(), presence.rooms_due_to_settle()))
        await self._play(moving)
        await self._settle(settling)

    async def end_rounds_left_open(self) -> None:
        feeds = self._hub.feeds.items()
        await self._end([room_id for room_id, feed in feeds if feed.record and _is_left_open(feed.record)])

    async def follow_sequels(self) -> None:
        """Tell a match's screens when its private room has filled or emptied, which is no change to the match."""
        records = [feed.record for feed in self._hub.feeds.values() if feed.record and feed.record.room.sequel_id]
        if records:
            in_use = await in_database(sequels_in_use, [record.room for record in records])
            await self._refresh(
                each.room.id for each in records if each.sequel_in_use != (each.room.sequel_id in in_use)
            )

    async def _end_if_left_open(self, room_id: int) -> None:
        record = feed.record if (feed := self._hub.feeds.get(room_id)) else None
        if record and record.room.round_id:
            await in_database(endings.end_if_nobody_is_awaited, room_id, record.room.round_id)


def _is_left_open(record: RoomRecord) -> bool:
    """The process that stored its last guess may have died before it could end the round."""
    return endings.live_round(record.room) is not None and not record.awaits_somebody()


def _is_start_due(record: RoomRecord, now: datetime) -> bool:
    return record.room.next_round_at is not None and record.room.next_round_at <= now


def _is_settling_due(record: RoomRecord, now: datetime) -> bool:
    round = record.room.round
    return round is not None and (round.is_overdue(now) or bool(record.bot_moves and record.bot_moves_until(now)))


def bots_typing(record: RoomRecord, now: datetime) -> dict[str, int]:
    """How many letters each has typed of a guess that is about to land."""
    return {
        str(move.racer): min(len(move.word), 1 + int(len(move.word) * (1 - (move.due_at - now) / TYPING)))
        for move in record.bot_moves_until(now + TYPING)
        if move.due_at > now
    }
