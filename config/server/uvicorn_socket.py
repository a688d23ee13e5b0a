"""uvicorn's WebSocket, made to drop a client that has stopped reading, and to compress large frames only."""

from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import PerMessageDeflate, ServerPerMessageDeflateFactory
from websockets.frames import Frame

from config.server.stalls import Stall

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
