"""Guesses go before a crowd's work.

All threads share one interpreter, and a guess that stores a round's end loses it at each statement to any busy
thread. So that work is started between guesses, one piece at a time.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, ExitStack, asynccontextmanager, suppress
from functools import lru_cache

from core.database import Arguments, Result, in_database

# Guesses may follow each other without a gap. The crowd waits this long for one, and then has a share of its wait.
PATIENCE_SECONDS, CROWDS_SHARE = 0.025, 0.3
# Work that takes longer is probably waiting for the database, and the next piece need not wait with it.
TURN_SECONDS = 0.25


class _Crossing:
    """A guess is inside it while it is under way."""

    def __init__(self) -> None:
        self.turn = asyncio.Lock()
        self._guesses = 0
        self._is_free = asyncio.Event()
        self._crowds_until = 0.0

    async def __aenter__(self) -> None:
        self._guesses += 1
        self._is_free.clear()

    async def __aexit__(self, *_: object) -> None:
        # After the writers, which have yet to send its row.
        asyncio.get_running_loop().call_soon(self._leave)

    def _leave(self) -> None:
        self._guesses -= 1
        if not self._guesses:
            self._is_free.set()

    async def give_way(self) -> None:
        began = time.monotonic()
        if self._guesses and began >= self._crowds_until:
            with suppress(TimeoutError):
                async with asyncio.timeout(PATIENCE_SECONDS):
                    await self._is_free.wait()
            now = time.monotonic()
            self._crowds_until = now + (now - began) * CROWDS_SHARE


_crossing_on = lru_cache(maxsize=1)(lambda loop: _Crossing())


def ahead_of_crowds() -> AbstractAsyncContextManager[None]:
    return _crossing_on(asyncio.get_running_loop())


@asynccontextmanager
async def behind_guesses() -> AsyncIterator[None]:
    crossing = _crossing_on(loop := asyncio.get_running_loop())
    await crossing.turn.acquire()
    with ExitStack() as turn:
        turn.callback(crossing.turn.release)
        await crossing.give_way()
        turn.callback(loop.call_later(TURN_SECONDS, turn.close).cancel)
        yield


async def for_crowd(work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
    """`in_database`, behind the guesses."""
    async with behind_guesses():
        return await in_database(work, *args, **kwargs)
