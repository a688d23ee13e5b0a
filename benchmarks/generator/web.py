"""Just enough of an HTTP client, for the same reason as `wire`."""

import asyncio
from typing import NamedTuple

import msgspec

_TOKEN = "benchmark" + "0" * 23


class Response(NamedTuple):
    status: int
    head: bytes
    body: bytes


class Browser:
    """One player, with one connection that is kept open."""

    def __init__(self, port: int, cookie: str) -> None:
        self.port, self.cookie = port, cookie
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def get(self, path: str, *headers: str) -> Response:
        return await self.request("GET", path, b"", *headers)

    async def post(self, path: str, **body: object) -> Response:
        return await self.request("POST", path, msgspec.json.encode(body), "Content-Type: application/json")

    async def request(self, method: str, path: str, body: bytes, *headers: str) -> Response:
        if self._streams and self._streams[0].at_eof():  # The server has closed it as idle.
            self.close()
            self._streams = None
        reader, writer = self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self.port)
        lines = [
            f"{method} {path} HTTP/1.1",
            f"Host: 127.0.0.1:{self.port}",
            f"Cookie: {self.cookie}; csrftoken={_TOKEN}",
            f"X-CSRFToken: {_TOKEN}",
            f"Content-Length: {len(body)}",
            *headers,
        ]
        writer.write("\r\n".join([*lines, "", ""]).encode() + body)
        head = await reader.readuntil(b"\r\n\r\n")
        if b"\ntransfer-encoding: chunked" in head.lower():
            return Response(int(head.split()[1]), head, await _chunks(reader))
        length = head.lower().partition(b"\ncontent-length:")[2].partition(b"\r")[0]
        return Response(int(head.split()[1]), head, await reader.readexactly(int(length or 0)))

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()


async def _chunks(reader: asyncio.StreamReader) -> bytes:
    body = b""
    while chunk := (await reader.readexactly(int(await reader.readline(), 16) + 2))[:-2]:
        body += chunk
    return body
