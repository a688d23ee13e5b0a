"""A player's data as a file to download, of any size.

A large one is written to a nameless file, and sent from there. So a slow client holds no thread and no transaction,
and an error comes before the first byte.
"""

import asyncio
import gzip
import logging
import tempfile
import threading
from collections.abc import AsyncIterator, Generator, Iterator
from contextlib import ExitStack, closing, nullcontext
from itertools import chain, islice
from typing import IO, Any

from django.conf import settings
from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.middleware.gzip import re_accepts_gzip
from django.utils import timezone

from accounts.identity.preferences import SETTINGS
from accounts.identity.visitors import VisitorRequest
from accounts.models import Player
from accounts.signals import player_exporting
from core import limits
from core.refusals import too_many, unavailable

# The rows that a receiver reads at a time.
BATCH = 200
# About 16 KB.
_TOKENS_IN_A_PIECE = 2000


def export_as_json(player: Player) -> Generator[bytes, None, None]:
    """The same, in pieces. Where a receiver gives an iterator for a list, only one row of it is held at a time."""
    # The check for circles would keep a half-read query open until the next collection.
    tokens = _LazyEncoder(ensure_ascii=False, indent=2, check_circular=False).iterencode(_sections(player))
    while piece := "".join(islice(tokens, _TOKENS_IN_A_PIECE)):
        yield piece.encode()


def _sections(player: Player) -> dict[str, Any]:
    user = player.user
    data = {
        "exported_at": timezone.now(),
        "account": user
        and {field: getattr(user, field) for field in ("username", "email", "date_joined", "last_login")},
        "player": {
            field: getattr(player, field) for field in (*SETTINGS, "hidden", "name_held", "created_at", "seen_at")
        },
    }
    answers: list[tuple[Any, Any]] = player_exporting.send(Player, player=player)
    for _, sections in answers:
        data |= sections
    return data


class _LazyEncoder(DjangoJSONEncoder):
    def default(self, o: Any) -> Any:
        return _LazyList(o) if isinstance(o, Iterator) else super().default(o)


class _LazyList(list[Any]):
    """Passes for a list with `iterencode`, which asks whether it is empty and then walks it once."""

    def __init__(self, rows: Iterator[Any]) -> None:
        super().__init__(islice(rows, 1))
        self._rest = rows

    def __iter__(self) -> Iterator[Any]:
        return chain(super().__iter__(), self._rest)


MOST_PIECES_IN_MEMORY = 16
SENT_AT_ONCE = 64 * 1024
_HEADERS = {"Content-Type": "application/json", "Content-Disposition": 'attachment; filename="wordrace.json"'}

logger = logging.getLogger(__name__)
# A large one takes a thread for seconds, and the pages have few.
_writing = threading.Lock()


def download_response(request: VisitorRequest) -> HttpResponseBase:
    limits.spend("exports", request.visitor.player.id)
    with closing(export_as_json(request.visitor.player)) as pieces:
        beginning = list(islice(pieces, MOST_PIECES_IN_MEMORY))
        if len(beginning) < MOST_PIECES_IN_MEMORY:
            return HttpResponse(b"".join(beginning), headers=_HEADERS)
        compressed = bool(re_accepts_gzip.search(request.headers.get("Accept-Encoding", "")))
        return _from_a_file(chain(beginning, pieces), compressed)


def _from_a_file(pieces: Iterator[bytes], compressed: bool) -> StreamingHttpResponse:
    if not _writing.acquire(blocking=False):
        raise too_many()
    try:
        file = _written(pieces, compressed)
    except OSError as error:
        logger.error("A download could not be written to the data folder: %s", error.strerror)
        raise unavailable() from error
    finally:
        _writing.release()
    response = StreamingHttpResponse(_chunks(file), headers=_HEADERS | {"Content-Length": str(file.tell())})
    if compressed:
        # Left to Django, each chunk would be compressed by itself, which not every client reads past.
        response["Content-Encoding"] = "gzip"
    return response


def _written(pieces: Iterator[bytes], compressed: bool) -> IO[bytes]:
    with ExitStack() as on_error:
        # The system's folder for such files is often memory.
        file = on_error.enter_context(tempfile.TemporaryFile(dir=settings.DATA_DIR))
        with gzip.GzipFile("", "wb", 6, file) if compressed else nullcontext(file) as target:
            for piece in pieces:
                target.write(piece)
        file.flush()
        on_error.pop_all()
        return file


async def _chunks(file: IO[bytes]) -> AsyncIterator[bytes]:
    with file:
        file.seek(0)
        while chunk := await asyncio.to_thread(file.read, SENT_AT_ONCE):
            yield chunk
