"""Just enough of a WebSocket client, and of Socket.IO. A full one would cost more CPU than the servers it measures."""

import asyncio
import zlib
from collections.abc import Callable
from typing import cast

_TEXT, _CLOSE, _PING, _PONG = 1, 8, 9, 10
_FLUSH = b"\x00\x00\xff\xff"
_MASK = b"\x37\xfa\x21\x3d"


class WebSocket(asyncio.Protocol):
    """Sends `greeting` once it is open. Sends only short messages, and reads only unfragmented ones."""

    path = "/ws/rooms/{code}"
    extensions = ""
    received_bytes = 0

    def __init__(
        self,
        port: int,
        code: str,
        cookie: str,
        greeting: bytes,
        read: Callable[[bytes], None],
        lost: Callable[[], None],
    ) -> None:
        self._request = (
            f"GET {self.path.format(code=code)} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n"
            f"Origin: http://127.0.0.1:{port}\r\nCookie: {cookie}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            f"{self.extensions}Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: d29yZHJhY2UtYmVuY2gtMQ==\r\n\r\n"
        )
        self._greeting, self._read, self._lost = greeting, read, lost
        self._unread = b""
        self._upgraded = self._dropped = False

    def send(self, message: bytes) -> None:
        self._write(_TEXT, message)

    def drop(self) -> None:
        """As a failing network does, with no goodbye."""
        self._dropped = True
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.write(self._request.encode())

    def connection_lost(self, exc: Exception | None) -> None:
        if not self._dropped:
            self._lost()

    def data_received(self, data: bytes) -> None:
        self.received_bytes += len(data)
        data, at = self._unread + data, 0
        if not self._upgraded and b"\r\n\r\n" in data:
            if not data.startswith(b"HTTP/1.1 101"):
                self._transport.abort()
                return
            self._upgraded, at = True, data.index(b"\r\n\r\n") + 4
            self._opened()
        while self._upgraded and at + 2 <= len(data):
            start, length = at + 2, data[at + 1]
            if length >= 126:
                start += 2 if length == 126 else 8
                length = int.from_bytes(data[at + 2 : start])
            if start + length > len(data):
                break
            opcode, compressed, at = data[at] & 15, data[at] & 64, start + length
            if opcode == _TEXT:
                self._heard(
                    zlib.decompressobj(-15).decompress(data[start:at] + _FLUSH) if compressed else data[start:at]
                )
            elif opcode == _PING:
                self._write(_PONG, data[start:at])
            elif opcode == _CLOSE:
                self._transport.abort()
        self._unread = data[at:]

    def _opened(self) -> None:
        self.send(self._greeting)

    def _heard(self, message: bytes) -> None:
        self._read(message)

    def _write(self, opcode: int, payload: bytes) -> None:
        size = len(payload)
        assert size < 126
        masked = int.from_bytes(payload) ^ int.from_bytes((_MASK * 32)[:size])
        if not self._transport.is_closing():
            self._transport.write(bytes((128 | opcode, 128 | size)) + _MASK + masked.to_bytes(size))


class PhoneSocket(WebSocket):
    """Offers compression, as a browser does."""

    extensions = "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n"


class SocketIo(WebSocket):
    """The same messages, each as an event named `frame`."""

    path = "/socket.io/?EIO=4&transport=websocket&room={code}"
    _EVENT = b'42["frame",'

    def send(self, message: bytes) -> None:
        self._write(_TEXT, self._EVENT + message + b"]")

    def _opened(self) -> None:
        """The server speaks first."""

    def _heard(self, message: bytes) -> None:
        if message.startswith(self._EVENT):
            self._read(message[len(self._EVENT) : -1])
        elif message == b"2":  # Ping.
            self._write(_TEXT, b"3")
        elif message.startswith(b"0"):  # The transport is open: ask for the default namespace.
            self._write(_TEXT, b"40")
        elif message.startswith(b"40"):
            self.send(self._greeting)
