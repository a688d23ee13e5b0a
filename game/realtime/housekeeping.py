"""What each process does by the clock. No deadline lives here: these jobs act on stored ones."""

import asyncio
import contextvars
import time
from collections import Counter, defaultdict
from collections.abc import Hashable
from itertools import cycle
from typing import ClassVar
from uuid import UUID

from django.utils import timezone

from core import scheduler
from core.database import in_database
from core.scheduler import Job
from game.events import UnstoredFrame
from game.guesses.storage import LoopStorage
from game.realtime.broadcast.hub import Hub
from game.realtime.broadcast.outbox import RECONNECT, encode
from game.realtime.deadlines import Timekeeper, bots_typing
from game.rooms import presence

BEAT_SECONDS = 15
# The rooms take turns, because the beats of ten thousand sockets at once would hold up the guesses.
BEAT_SHARES = 4
# The rest are counted, or a hall that claps at once would cost a frame for each pair of people in it.
REACTIONS_NAMED = 3


class Housekeeper:
    _running: ClassVar["Housekeeper | None"] = None

    @classmethod
    def get(cls) -> "Housekeeper":
        """Started by the first request, because not every ASGI server sends a start-up event."""
        if cls._running is None or cls._running.hub.loop is not asyncio.get_running_loop():
            # In a context of its own, so that it keeps nothing of that request.
            cls._running = contextvars.Context().run(cls)
        return cls._running

    def __init__(self) -> None:
        self.hub = Hub.running = Hub()
        self.guess_storage = LoopStorage()
        # Kept by each `SocketPlace`.
        self.sockets: Counter[Hashable] = Counter()
        # The sockets that have asked to join and are still open, and those that have closed since.
        self.connected: set[UUID] = set()
        self.departed: set[UUID] = set()
        self.typing: defaultdict[tuple[int, int], dict[str, int]] = defaultdict(dict)
        self.reactions: defaultdict[int, list[tuple[str, str]]] = defaultdict(list)
        self._heartbeat_at: float | None = None
        self._beat_shares = cycle(range(BEAT_SHARES))
        self._registering = asyncio.Lock()
        self._tasks = scheduler.start(
            Job(self._send_typing, 0.25),
            Job(self._send_reactions, 0.25),
            Job(self._store_departures, 0.25),
            Job(self._send_beats, 1 / BEAT_SHARES),
            Job(self.hub.follow_rooms, 1),
            Job(self.hub.repair, 2),
            Job(self._heartbeat, 4),
            Job(self._find_ghosts, 4),
            *Timekeeper(self.hub).jobs(),
        )

    async def register(self) -> UUID:
        """This process's id, once it is stored."""
        if self._heartbeat_at is None:
            # After a restart everyone arrives at once, and one heartbeat serves them all.
            async with self._registering:
                if self._heartbeat_at is None:
                    await self._heartbeat()
        return self.hub.relay.process_id

    async def _send_typing(self) -> None:
        now = timezone.now()
        for record in self.hub.rooms_with_deadlines():
            if record.bot_moves and record.room.round and (letters := bots_typing(record, now)):
                self.typing[record.room.id, record.room.round.number] |= letters
        while self.typing:
            (room_id, round), letters = self.typing.popitem()
            self.hub.publish(UnstoredFrame(room_id, encode({"type": "typing", "round": round, "letters": letters})))

    async def _send_reactions(self) -> None:
        while self.reactions:
            room_id, reactions = self.reactions.popitem()
            first = [{"member": member, "emoji": emoji} for member, emoji in reactions[:REACTIONS_NAMED]]
            counts = Counter(emoji for _, emoji in reactions)
            self.hub.publish(UnstoredFrame(room_id, encode({"type": "reactions", "counts": counts, "first": first})))

    async def _store_departures(self) -> None:
        if departed := list(self.departed):
            await in_database(presence.disconnect, departed)
            self.departed.difference_update(departed)

    async def _find_ghosts(self) -> None:
        """A join that the database held up may be stored after its socket has closed."""
        stored = await in_database(presence.stored_connections, self.hub.relay.process_id, len(self.connected))
        self.departed |= stored - self.connected

    async def _send_beats(self) -> None:
        silent_since, now = time.monotonic() - BEAT_SECONDS, timezone.now().isoformat()
        share = next(self._beat_shares)
        for feed in (feed for room_id, feed in self.hub.feeds.items() if room_id % BEAT_SHARES == share):
            if silent := [viewer for viewer in feed.viewers if viewer.outbox.sent_at <= silent_since]:
                beat = encode({"type": "beat", "version": feed.version, "now": now})
                for viewer in silent:
                    viewer.outbox.put(beat)

    async def _heartbeat(self) -> None:
        previous = self._heartbeat_at
        known = await in_database(presence.heartbeat, self.hub.relay.process_id)
        self._heartbeat_at = time.monotonic()
        if previous is None:
            return
        if not known:
            for feed in self.hub.feeds.values():
                feed.close(RECONNECT)
        # After an outage every heartbeat is old: let the others beat again before judging them.
        elif self._heartbeat_at - previous < presence.PROCESS_LIFE.total_seconds() / 2:
            await in_database(presence.bury_dead_processes, self.hub.relay.process_id)
