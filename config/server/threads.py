"""The threads that answer requests, in lanes, so that no kind of request can make a guess wait."""

import asyncio
import contextvars
import os
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, nullcontext
from functools import lru_cache
from typing import TypeVar

from django.urls import Resolver404, ResolverMatch, resolve

from core.lanes import Lane
from core.priority import ahead_of_crowds, behind_guesses

Result = TypeVar("Result")
# Long enough for a hall that opens one link together.
PATIENCE_SECONDS = 4


class Overloaded(Exception):
    """The request was not started, and may be sent again."""


class LaneThreads:
    """Each thread keeps a database connection.

    Requests wait on the event loop and not in the threads' own queue, so they slow down when sockets keep it busy.
    """

    def __init__(
        self,
        name: str,
        threads: int,
        *,
        patience: float | None = None,
        niceness: int = 0,
        way: Callable[[], AbstractAsyncContextManager[None]] = nullcontext,
        behind: "LaneThreads | None" = None,
    ) -> None:
        self._threads = ThreadPoolExecutor(threads, name, _lower_priority, (niceness,))
        self._turns = lru_cache(maxsize=1)(lambda loop: asyncio.Semaphore(threads))
        self._patience, self._way, self._behind = patience, way, behind
        # When each request that has no thread yet came, oldest first.
        self._waiting: dict[object, float] = {}

    async def catch_up(self, seconds: float) -> None:
        """Wait until this lane has no queue."""
        try:
            async with asyncio.timeout(seconds):
                while self._waiting:
                    async with self._turns(asyncio.get_running_loop()):
                        await asyncio.sleep(0)
        except TimeoutError:
            raise Overloaded from None

    async def run(self, work: Callable[[], Result]) -> Result:
        """Refuses at once while the oldest request in the lane has waited past its patience."""
        ticket, now, loop = object(), time.monotonic(), asyncio.get_running_loop()
        if self._patience and now - next(iter(self._waiting.values()), now) > self._patience:
            raise Overloaded
        self._waiting[ticket] = now
        try:
            async with self._turns(loop), self._way():
                if self._behind:
                    await self._behind.catch_up(now + PATIENCE_SECONDS - time.monotonic())
                del self._waiting[ticket]
                return await loop.run_in_executor(self._threads, contextvars.Context().run, work)
        finally:
            self._waiting.pop(ticket, None)


class Lanes:
    def __init__(self, threads: int) -> None:
        play, matches, passwords, pages = 2, 1, 2, 1
        guesses = LaneThreads("play", play, way=ahead_of_crowds)
        self._threads = {
            Lane.PLAY: guesses,
            # A rush for matches must neither be shed as pages are, nor hold up a guess.
            Lane.MATCHES: LaneThreads("matches", matches, way=behind_guesses),
            # A hash takes a core for a third of a second, and needs no interpreter meanwhile.
            Lane.PASSWORDS: LaneThreads("passwords", passwords, patience=30, niceness=10),
            # Drawing needs only the interpreter, so a second thread would just take more of it from the guesses.
            # A newcomer needs a page first, so no more are let in than the guesses can keep up with.
            Lane.PAGES: LaneThreads("pages", pages, patience=PATIENCE_SECONDS, behind=guesses),
            Lane.SLOW: LaneThreads(
                "slow", max(1, threads - play - matches - passwords - pages), patience=PATIENCE_SECONDS
            ),
        }

    def of(self, method: str, path: str) -> LaneThreads:
        return self._threads[lane_of(method, path)]


@lru_cache(maxsize=1024)
def route_of(path: str) -> ResolverMatch:
    """Each request asks twice, for its lane and for its view, and a game's guesses all have one path."""
    return resolve(path)


def lane_of(method: str, path: str) -> Lane:
    try:
        match = route_of(path)
    except Resolver404:
        return Lane.PAGES
    lane = getattr(match.func, "lane", Lane.PAGES if method == "GET" and match.app_name != "admin" else Lane.SLOW)
    return Lane.SLOW if lane in (Lane.MATCHES, Lane.PASSWORDS) and method != "POST" else lane


def _lower_priority(niceness: int) -> None:
    # Elsewhere a priority is the whole process's.
    if niceness and sys.platform == "linux":
        os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), os.getpriority(os.PRIO_PROCESS, 0) + niceness)
