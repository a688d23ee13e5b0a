"""Dropping a client that has stopped reading.

ASGI can only ask for a polite close, which waits for that client to read what is queued. So each server's own
signal that a socket's buffer is full starts a timer, which cuts the connection.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from django.conf import settings
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import PerMessageDeflate, ServerPerMessageDeflateFactory
from websockets.frames import Frame

# Daphne goes on buffering, and signals again with each frame.
MOST_FRAMES_WHILE_FULL = 1000


class Stall:
    """Has the method names of a Twisted producer, so that Daphne's transport can call it."""

    def __init__(self, cut: Callable[[], None]) -> None:
        self._cut = cut
        self._timer: asyncio.TimerHandle | None = None
        self._frames = 0

    def pauseProducing(self) -> None:
        self._frames += 1
        if self._frames > MOST_FRAMES_WHILE_FULL:
            self._cut()
        elif self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(settings.MAX_STALL_SECONDS, self._cut)

    def resumeProducing(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer, self._frames = None, 0

    stopProducing = resumeProducing


def bound_if_daphne(receive: Any, send: Any) -> Any:
    """Daphne buffers without limit both ways, and never pings a client that keeps sending. Gives `receive`."""
    connection = next(iter(getattr(send, "args", ())), None)
    if type(connection).__module__ != "daphne.ws_protocol":
        return receive
    assert connection
    transport, waiting = connection.transport, connection.application_queue
    transport.unregisterProducer()
    transport.registerProducer(Stall(transport.abortConnection), True)

    async def receive_at_our_pace() -> Any:
        if waiting.empty():
            transport.resumeProducing()
        else:
            transport.pauseProducing()
        return await receive()

    return receive_at_our_pace


# Only the states of big rooms are worth the time.
COMPRESSED_FROM = 8 * 1024


class _LargeOnly(PerMessageDeflate):
    def encode(self, frame: Frame) -> Frame:
        return super().encode(frame) if len(frame.data) >= COMPRESSED_FROM else frame


class _Compression(ServerPerMessageDeflateFactory):
    """It keeps nothing between messages, and so costs a socket no memory."""

    def process_request_params(self, params: Any, accepted_extensions: Any) -> Any:
        answer, agreed = super().process_request_params(params, accepted_extensions)
        return answer, _LargeOnly(True, True, agreed.remote_max_window_bits, agreed.local_max_window_bits, {"level": 1})


class UvicornSocket(WebSocketsSansIOProtocol):
    _stall: Stall | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.conn.available_extensions = [
            _Compression(server_no_context_takeover=True, client_no_context_takeover=True)
        ]

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stall = self._stall or Stall(self.transport.abort)
        self._stall.pauseProducing()

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stall:
            self._stall.resumeProducing()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()
