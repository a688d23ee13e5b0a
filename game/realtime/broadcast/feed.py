"""One room in one process: a copy of what is stored, kept current and shown to this process's sockets."""

import asyncio
from collections.abc import Awaitable, Callable

from django.utils import timezone

from core.refusals import Refusal
from game.events import Changed, Event, Guessed, UnstoredFrame
from game.realtime.broadcast.outbox import NO_ROOM, encode
from game.realtime.broadcast.relay import Relay
from game.realtime.broadcast.showing import Showing, Viewer
from game.rooms.records import RoomRecord
from game.rooms.snapshots import RoomSnapshot
from game.rounds.snapshots import row_snapshot, without_letters

# Two processes' events can overtake each other. A gap gets this long to fill before the room is read.
GAP_SECONDS = 0.05
RETRY_SECONDS = 0.5
# A crowd arriving at once shares one `state`: after each, a room rests this long per viewer, or per one who
# takes changes.
REST_SECONDS, SHORT_REST_SECONDS, LONGEST_REST_SECONDS = 0.002, 0.0004, 0.5

# A room as it is stored, and whether another process has a socket in it.
Loaded = tuple[RoomRecord | None, bool]


class Feed:
    def __init__(self, room_id: int, relay: Relay, load: Callable[[int], Awaitable[Loaded]]) -> None:
        self.room_id = room_id
        self.record: RoomRecord | None = None
        self.has_deadlines = False
        self._snapshot: RoomSnapshot | None = None
        self.viewers: set[Viewer] = set()
        # Viewers who are owed a `state` of at least that version, and hear nothing before it.
        self.arriving: dict[Viewer, int] = {}
        self._relay = relay
        self._load = load
        self._served_elsewhere = True
        self._wanted = 0
        self._must_read = True
        self._reading = False
        self._held: dict[int, Guessed] = {}
        self._catching_up: asyncio.Task[None] | None = None
        self._progress = asyncio.Event()

    @property
    def version(self) -> int:
        return self.record.room.version if self.record else -1

    def has_reached(self, version: int) -> bool:
        """Of a room that another process serves too, news may always be on its way."""
        return self.version >= max(version, self._wanted) and not self._served_elsewhere

    def concerns_others(self, event: Event) -> bool:
        """False when no other process had a socket here just before the event, so none can need it."""
        return self._served_elsewhere or (isinstance(event, Changed | Guessed) and event.version != self.version + 1)

    def receive(self, event: Event) -> None:
        if isinstance(event, UnstoredFrame):
            self._show_unstored(event)
        elif isinstance(event, Changed):
            self.expect(event.version, surely_missed=True)
        elif event.version <= self.version:
            self._show_row(event)
        else:
            self._held[event.version] = event
            self._apply_held()
            self.expect(event.version)

    def expect(self, version: int, *, surely_missed: bool = False) -> None:
        """The database has reached this version: get there too."""
        if version > self.version:
            self._wanted = max(self._wanted, version)
            self._must_read |= surely_missed
            if self._catching_up is None:
                self._catching_up = asyncio.create_task(self._catch_up())

    async def caught_up(self) -> None:
        wanted = self._wanted
        while self.version < wanted:
            await self._progress.wait()

    def welcome(self, viewer: Viewer, version: int) -> None:
        self.viewers.discard(viewer)
        self.arriving[viewer] = version
        self.expect(version, surely_missed=True)
        self._greet()

    def remove(self, viewer: Viewer) -> None:
        self.viewers.discard(viewer)
        self.arriving.pop(viewer, None)

    def close(self, code: int) -> None:
        for viewer in [*self.viewers, *self.arriving]:
            viewer.outbox.close(code)
        if self._catching_up:
            self._catching_up.cancel()

    async def _catch_up(self) -> None:
        try:
            await self._relay.subscribe(self.room_id)
            while self.version < self._wanted:
                if self._must_read:
                    await self._read()
                else:
                    await asyncio.sleep(GAP_SECONDS)
                    self._must_read |= self.version < self._wanted
        finally:
            self._catching_up = None

    async def _read(self) -> None:
        self._reading = True
        try:
            record, self._served_elsewhere = await self._load(self.room_id)
        except Refusal:
            await asyncio.sleep(RETRY_SECONDS)
            return
        finally:
            self._reading = False
        if record is None:
            self.close(NO_ROOM)
            self._wanted = -1
            return
        self._replace(record)
        self._must_read = self.version < self._wanted
        rest = sum(SHORT_REST_SECONDS if viewer.takes_changes else REST_SECONDS for viewer in self.viewers)
        await asyncio.sleep(min(LONGEST_REST_SECONDS, rest))

    def _replace(self, record: RoomRecord) -> None:
        # Every guess is shown as a row, also one that the new record already holds: it is an acknowledgement.
        overtaken = [self._held.pop(version) for version in sorted(self._held) if version <= record.room.version]
        later = [event for event in overtaken if not self._show_row(event)]
        before, self.record, self._snapshot = self._snapshot, record, RoomSnapshot(record, timezone.now())
        self.has_deadlines = record.has_deadlines
        self._show_state(list(self.viewers), before)
        self._greet()
        for event in later:
            self._show_row(event)
        self._apply_held()
        self._wake()

    def _apply_held(self) -> None:
        while not self._reading and (event := self._held.pop(self.version + 1, None)):
            if not self._show_row(event):
                self._held[event.version] = event
                self._must_read = True
                return
            if event.status != "playing":
                # Every rival's letters are news to them, so the whole state is cheaper to make than its changes.
                self._show_state([viewer for viewer in self.viewers if viewer.seat == event.racer])
            self._greet()
            self._wake()

    def _show_unstored(self, event: UnstoredFrame) -> None:
        round = self.record.room.round if self.record else None
        if not event.stages or (round and round.number == event.round):
            for viewer in self.viewers:
                if viewer.hears >= event.stages:
                    viewer.outbox.put(event.frame)

    def _show_row(self, event: Guessed) -> bool:
        """False if the guess is in a round that this copy does not have."""
        record = self.record
        stages = record.stages.get(event.racer, []) if record else []
        entry = next((each for each in stages if each.game_id == event.game), None)
        if not (record and entry and self._snapshot):
            return False
        game, row = entry.game, len(event.guesses)
        if row > len(game.guesses):
            game.guesses, game.status, game.counts = event.guesses, event.status, event.counts
            self._snapshot.note_guess(event.racer)
        record.room.version = max(self.version, event.version)
        shown = row_snapshot(entry.round, event.racer, game, row, self.version, stage=entry.stage)
        whole, hidden = encode(shown), encode(without_letters(shown))
        for viewer in self.viewers:
            is_own = viewer.seat.int == event.racer.int and not viewer.is_screen
            viewer.outbox.put(whole if is_own or viewer.sees_letters >= entry.stage else hidden)
        return True

    def _greet(self) -> None:
        if ready := [viewer for viewer, version in self.arriving.items() if version <= self.version]:
            for viewer in ready:
                del self.arriving[viewer]
            self.viewers.update(ready)
            self._show_state(ready)

    def _show_state(self, viewers: list[Viewer], before: RoomSnapshot | None = None) -> None:
        assert self._snapshot
        showing = Showing(self._snapshot, before)
        for viewer in viewers:
            showing.show(viewer)

    def _wake(self) -> None:
        self._progress.set()
        self._progress.clear()
