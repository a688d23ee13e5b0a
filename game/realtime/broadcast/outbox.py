import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any

import msgspec
from django.conf import settings

Send = Callable[[dict[str, Any]], Awaitable[None]]

# Close codes. After any but the 44xx ones that name a cause, a client connects again.
RECONNECT, TRY_LATER = 4000, 4429
NO_PLAYER, SHUT_OUT, NO_ROOM, FULL = 4401, 4403, 4404, 4409


def encode(frame: dict[str, Any]) -> str:
    return msgspec.json.encode(frame).decode()


class Writers:
    """Empties outboxes. One task serves a whole room in turn, and another takes over if a client holds it up."""

    def __init__(self) -> None:
        self._waiting: deque[Outbox] = deque()
        self._tasks: set[asyncio.Task[None]] = set()

    def add(self, outbox: "Outbox") -> None:
        self._waiting.append(outbox)
        if len(self._waiting) == 1:
            self._start()

    def _start(self) -> None:
        if self._waiting:
            self._tasks.add(asyncio.create_task(self._write()))

    async def _write(self) -> None:
        if len(self._waiting) > 1:
            asyncio.get_running_loop().call_soon(self._start)
        while self._waiting:
            await self._waiting.popleft().write()
        self._tasks.discard(asyncio.current_task())


class Outbox:
    """One socket's frames, in order. Nobody waits for a client, and one that stops reading is dropped."""

    __slots__ = ("_bytes_left", "_frames", "_send", "_writers", "_writing", "close_code", "sent_at")

    def __init__(self, send: Send, writers: Writers) -> None:
        self._send = send
        self._writers = writers
        self._frames: deque[str] = deque()
        self._bytes_left: int = settings.MAX_BACKLOG_BYTES
        self._writing = False
        self.close_code: int | None = None
        self.sent_at = time.monotonic()

    def put(self, frame: str) -> None:
        if self.close_code:
            return
        self._bytes_left -= len(frame)
        if self._bytes_left < 0:
            self._frames.clear()
            self.close(RECONNECT)
            return
        self._frames.append(frame)
        self.sent_at = time.monotonic()
        self._start_writing()

    def close(self, code: int) -> None:
        if not self.close_code:
            self.close_code = code
            self._start_writing()

    def discard(self) -> None:
        """The client has gone."""
        self.close_code = self.close_code or RECONNECT
        self._frames.clear()

    def _start_writing(self) -> None:
        if not self._writing:
            self._writing = True
            self._writers.add(self)

    async def write(self) -> None:
        try:
            while self._frames:
                frame = self._frames.popleft()
                self._bytes_left += len(frame)
                await self._send({"type": "websocket.send", "text": frame})
            if self.close_code:
                await self._send({"type": "websocket.close", "code": self.close_code})
        # Each ASGI server has its own exception for a socket that closed under a write.
        except Exception:
            self.close_code = self.close_code or RECONNECT
        finally:
            self._writing = False
