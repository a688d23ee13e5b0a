"""uvicorn's WebSocket, made to drop a client that has stopped reading, and to frame a room's message once."""

from functools import lru_cache
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import PerMessageDeflate, ServerPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.protocol import OPEN

from config.server.stalls import Stall

# Only the states of big rooms are worth the time.
COMPRESSED_FROM = 8 * 1024
# Keeping nothing between messages, compression costs a socket no memory, and one result serves every socket.
_DEFLATE = ServerPerMessageDeflateFactory(server_no_context_takeover=True, client_no_context_takeover=True)
# A client that asks for a smaller window gets no compression.
_WINDOW_BITS = 15
_deflater = PerMessageDeflate(True, True, _WINDOW_BITS, _WINDOW_BITS, {"level": 1})


@lru_cache(maxsize=4)
def _framed(text: str, compressed: bool) -> bytes:
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=False, extensions=[_deflater] if compressed else None)


class UvicornSocket(WebSocketsSansIOProtocol):
    _stall: Stall | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.conn.available_extensions = [_DEFLATE]

    async def send(self, message: Any) -> None:
        text = message.get("text")
        if text and self.conn.state is OPEN and self.writable.is_set() and not self.disconnected:
            self.transport.write(_framed(text, len(text) >= COMPRESSED_FROM and self._can_inflate()))
        else:
            await super().send(message)

    def _can_inflate(self) -> bool:
        return any(getattr(each, "local_max_window_bits", 0) == _WINDOW_BITS for each in self.conn.extensions)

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
