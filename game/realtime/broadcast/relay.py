"""This process's one link to the channel layer. It may lose events: the version check repairs that."""

import asyncio
import hashlib
import logging
from collections.abc import Awaitable, Callable
from functools import cache
from pathlib import Path
from uuid import UUID, uuid4

import msgspec
from channels.layers import get_channel_layer
from django.conf import settings
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from redis.exceptions import RedisError

from core.database import in_database
from core.refusals import Refusal
from game.events import Event

_PLACE_IN_POSTGRESQL = """
    SELECT system_identifier, oid FROM pg_control_system(), pg_database WHERE datname = current_database()
"""
_PLACE_IN_ITS_SERVER = "SELECT oid FROM pg_database WHERE datname = current_database()"


async def group_name(subject: str) -> str:
    """The first call reads the database, and is refused while that is away."""
    prefix = _prefix() if _prefix.cache_info().currsize else await in_database(_prefix)
    return f"{prefix}.{subject}"


@cache
def _prefix() -> str:
    """An installation is its database: when that was made, and where it lies.

    Not a stored value, which a copy would share, nor the URL, which processes may spell differently.
    """
    made_at = MigrationRecorder.Migration.objects.order_by("id").values_list("applied", flat=True).first()
    return hashlib.sha256(f"{made_at} {_place()}".encode()).hexdigest()[:16]


def _place() -> object:
    if connection.vendor == "sqlite":
        return Path(connection.settings_dict["NAME"]).stat().st_ino
    with connection.cursor() as cursor:
        # Some hosts keep the server's own number to themselves.
        cursor.execute("SELECT has_function_privilege('pg_control_system()', 'EXECUTE')")
        cursor.execute(_PLACE_IN_POSTGRESQL if cursor.fetchone()[0] else _PLACE_IN_ITS_SERVER)
        return cursor.fetchone()


LAYER_ERRORS = (RedisError, OSError)
TIMEOUT_SECONDS = 1
MOST_UNSENT = 10_000

logger = logging.getLogger(__name__)
_decoder = msgspec.msgpack.Decoder(Event)


async def send_to_layer(event: Event, sender: UUID | None) -> None:
    layer = get_channel_layer()
    assert layer
    message = {"type": "room.event", "sender": str(sender), "event": msgspec.msgpack.encode(event)}
    await layer.group_send(await _group(event.room), message)


async def _group(room_id: int) -> str:
    return await group_name(f"room.{room_id}")


async def _groups_are_named() -> bool:
    """Asked beforehand, so that a slow or absent database is not taken for trouble with the layer."""
    try:
        await group_name("")
    except Refusal:
        return False
    return True


class Relay:
    def __init__(self, deliver: Callable[[Event], None]) -> None:
        layer = get_channel_layer()
        assert layer
        self.process_id = uuid4()
        self.is_shared = bool(settings.REDIS_URL)
        self.healthy = True
        self._layer = layer
        self._deliver = deliver
        self._channel: str | None = None
        self._opening = asyncio.Lock()
        self._listener: asyncio.Task[None] | None = None
        self._subscribed: set[int] = set()
        self._unsent: asyncio.Queue[Event] = asyncio.Queue(MOST_UNSENT)
        self._sender = asyncio.create_task(self._send_all())

    def send(self, event: Event) -> None:
        if self.is_shared and not self._unsent.full():
            self._unsent.put_nowait(event)

    async def subscribe(self, room_id: int) -> None:
        """While the layer is down this returns at once, and `reconcile` makes up for it."""
        if self.is_shared and self.healthy and room_id not in self._subscribed and await _groups_are_named():
            await self._try(self._subscribe(room_id))

    async def reconcile(self, room_ids: Callable[[], set[int]]) -> None:
        """Subscribe to exactly these rooms."""
        if not (self.is_shared and await self.probe()):
            return
        for room_id in room_ids() - self._subscribed:
            await self.subscribe(room_id)
        for room_id in self._subscribed - room_ids():
            if self._channel and self.healthy and room_id not in room_ids():
                self._subscribed.discard(room_id)
                await self._try(self._layer.group_discard(await _group(room_id), self._channel))

    async def probe(self) -> bool:
        return await self._try(self._layer.group_send("probe", {"type": "probe"}))

    async def _subscribe(self, room_id: int) -> None:
        async with self._opening:
            if self._channel is None:
                self._channel = await self._layer.new_channel()
                self._listener = asyncio.create_task(self._listen(self._channel))
        await self._layer.group_add(await _group(room_id), self._channel)
        self._subscribed.add(room_id)

    async def _listen(self, channel: str) -> None:
        while True:
            message = await self._layer.receive(channel)
            if message["sender"] != str(self.process_id):
                try:
                    self._deliver(_decoder.decode(message["event"]))
                except Exception:
                    logger.exception("An event could not be delivered")

    async def _send_all(self) -> None:
        while True:
            event = await self._unsent.get()
            if self.healthy and await _groups_are_named():
                await self._try(send_to_layer(event, self.process_id))

    async def _try(self, call: Awaitable[None]) -> bool:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await call
        except LAYER_ERRORS as error:
            if self.healthy:
                logger.warning("The channel layer is unavailable: %s", type(error).__name__)
            self.healthy = False
        else:
            self.healthy = True
        return self.healthy
