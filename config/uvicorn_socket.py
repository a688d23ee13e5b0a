"""uvicorn's WebSocket, made to drop a client that has stopped reading, and to frame a room's message once."""

from functools import lru_cache
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import OPEN

from config.stalls import Stall


@lru_cache(maxsize=4)
def _framed(text: str) -> bytes:
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=False)


class UvicornSocket(WebSocketsSansIOProtocol):
    _stall: Stall | None = None

    async def send(self, message: Any) -> None:
        text = message.get("text")
        if text and self.conn.state is OPEN and self.writable.is_set() and not self.disconnected:
            self.transport.write(_framed(text))
        else:
            await super().send(message)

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
