"""The threads that answer requests, in lanes, so that no kind of request can make a guess wait."""

import asyncio
import contextvars
import os
import re
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Result = TypeVar("Result")

_PLAY = re.compile(r"/api/(games|today)\b|/healthz$")
_PASSWORDS = re.compile(r"/(accounts/|account/(delete|email)/|admin/(login|password_change)/)")


class Overloaded(Exception):
    """The request was not started, and may be sent again."""


class Lane:
    """Each thread keeps a database connection."""

    def __init__(self, name: str, threads: int, *, patience: float | None = None, niceness: int = 0) -> None:
        self._threads = ThreadPoolExecutor(threads, name, _lower_priority, (niceness,))
        self._patience = patience
        # When each request that has no thread yet came, oldest first.
        self._waiting: dict[object, float] = {}

    async def run(self, work: Callable[[], Result]) -> Result:
        """Refuses at once while the oldest request in the lane has waited past its patience."""
        ticket, now = object(), time.monotonic()
        if self._patience and now - min(self._waiting.copy().values(), default=now) > self._patience:
            raise Overloaded

        def in_turn() -> Result:
            self._waiting.pop(ticket, None)
            return contextvars.Context().run(work)

        self._waiting[ticket] = now
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, in_turn)
        finally:
            self._waiting.pop(ticket, None)


class Lanes:
    def __init__(self, threads: int) -> None:
        self._play = Lane("play", 2)
        # Those who ask for a match take turns on its row anyway.
        self._matches = Lane("matches", 1)
        # A hash takes a core for a third of a second, and needs no interpreter meanwhile.
        self._passwords = Lane("passwords", 2, patience=30, niceness=10)
        # Long enough for a hall that opens one link together.
        self._pages = Lane("pages", max(1, threads - 5), patience=4)

    def of(self, method: str, path: str) -> Lane:
        if _PLAY.match(path):
            return self._play
        if path == "/api/matches":
            return self._matches
        return self._passwords if method == "POST" and _PASSWORDS.match(path) else self._pages


def _lower_priority(niceness: int) -> None:
    # Elsewhere a priority is the whole process's.
    if niceness and sys.platform == "linux":
        os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), os.getpriority(os.PRIO_PROCESS, 0) + niceness)
