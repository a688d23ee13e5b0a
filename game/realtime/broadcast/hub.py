"""The rooms that have sockets in this process."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar
from uuid import UUID

from asgiref.sync import async_to_sync
from django.conf import settings
from django.db import transaction
from django.dispatch import receiver

from core.batches import Batches
from core.database import in_database
from game.events import Event, events_stored
from game.realtime.broadcast.feed import Feed, Loaded
from game.realtime.broadcast.outbox import NO_ROOM, RECONNECT, Writers
from game.realtime.broadcast.relay import LAYER_ERRORS, Relay, send_to_layer
from game.realtime.broadcast.showing import Viewer
from game.rooms.queries import served_elsewhere
from game.rooms.records import RoomRecord, room_records
from game.versions import room_versions

ROOMS_READ_AT_ONCE = 32


class Hub:
    running: ClassVar["Hub | None"] = None

    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self.feeds: dict[int, Feed] = {}
        self.writers = Writers()
        self.relay = Relay(self.deliver)
        self._loads: Batches[int, Loaded] = Batches(self._load, ROOMS_READ_AT_ONCE)

    def feed(self, room_id: int) -> Feed:
        if room_id not in self.feeds:
            self.feeds[room_id] = Feed(room_id, self.relay, self._loads.ask)
        return self.feeds[room_id]

    def leave(self, feed: Feed, viewer: Viewer) -> None:
        feed.remove(viewer)
        if not feed.viewers and not feed.arriving:
            feed.close(RECONNECT)
            del self.feeds[feed.room_id]

    def publish(self, event: Event) -> None:
        """This process's sockets get it directly, so they do not depend on Redis."""
        feed = self.feeds.get(event.room)
        if feed is None or feed.concerns_others(event):
            self.relay.send(event)
        self.deliver(event)

    def goes_on(self, room_id: int, seat_id: UUID, version: int) -> bool:
        """Whether a copy that can be trusted shows that the room's round awaits somebody else."""
        feed = self.feeds.get(room_id)
        return bool(feed and feed.record and feed.has_reached(version) and feed.record.awaits_somebody(besides=seat_id))

    def rooms_with_deadlines(self) -> list[RoomRecord]:
        """These are looked at several times a second, which would be dear for a thousand rooms that have none."""
        return [feed.record for feed in self.feeds.values() if feed.has_deadlines and feed.record]

    async def follow_rooms(self) -> None:
        await self.relay.reconcile(lambda: set(self.feeds))

    async def repair(self) -> None:
        """Compare every room's version with the database, and catch up where an event was lost."""
        feeds = list(self.feeds.values())
        if not feeds:
            return
        stored = await in_database(room_versions, [feed.room_id for feed in feeds])
        for feed in feeds:
            if feed.room_id not in stored:
                feed.close(NO_ROOM)
            elif self.feeds.get(feed.room_id) is feed:
                feed.expect(stored[feed.room_id])

    def served_elsewhere(self, room_ids: list[int]) -> set[int]:
        """Reads the database."""
        return served_elsewhere(room_ids, self.relay.process_id) if self.relay.is_shared else set()

    def _load(self, room_ids: list[int]) -> list[Loaded]:
        records = room_records(room_ids)
        shared = self.served_elsewhere(room_ids)
        return [(records.get(room_id), room_id in shared) for room_id in room_ids]

    def deliver(self, event: Event) -> None:
        if feed := self.feeds.get(event.room):
            feed.receive(event)


@receiver(events_stored)
def publish_on_commit(events: Sequence[Event], rooms_locked: bool, **_: Any) -> None:
    hub = Hub.running
    if hub is None or hub.loop.is_closed():
        # A management command.
        if settings.REDIS_URL:
            transaction.on_commit(partial(_send_to_servers, events))
        return
    # While the rooms are locked, it is known which of them concern no other process.
    rooms = [event.room for event in events]
    shared = hub.served_elsewhere(rooms) if rooms_locked and rooms else set(rooms)

    def publish() -> None:
        for event in events:
            (hub.publish if event.room in shared else hub.deliver)(event)

    transaction.on_commit(partial(hub.loop.call_soon_threadsafe, publish))


def _send_to_servers(events: Sequence[Event]) -> None:
    with suppress(*LAYER_ERRORS):
        for event in events:
            async_to_sync(send_to_layer)(event, None)
