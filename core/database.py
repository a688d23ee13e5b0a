"""The way from the event loop to the ORM: a few threads, each keeping its connection."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, ParamSpec, Protocol, TypeVar

from django.conf import settings
from django.db import InterfaceError, OperationalError, connection
from django.db.models import QuerySet

from core.refusals import unavailable

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

OUTAGES = (OperationalError, InterfaceError)
_SECOND_TRY_WITHIN_SECONDS = 1.5

logger = logging.getLogger(__name__)
_threads = ThreadPoolExecutor(settings.SOCKET_DATABASE_THREADS, thread_name_prefix="database")
# SQLite has one writer at a time, so a second thread would only wait.
_guess_thread = ThreadPoolExecutor(1, thread_name_prefix="guesses") if connection.vendor == "postgresql" else None
_guess_thread_free = threading.Lock()
_background = ThreadPoolExecutor(1, thread_name_prefix="background")


class Runner(Protocol):
    """`in_database`, or one like it."""

    async def __call__(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result: ...


async def in_database(work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
    """Run `work`, which must be safe to run twice. An outage becomes the `unavailable` refusal."""
    return await asyncio.get_running_loop().run_in_executor(_threads, _attempt, lambda: work(*args, **kwargs))


async def for_guess(work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
    """`in_database`, with a thread that nothing else may use, so that no crowd of joins keeps a guess waiting."""
    if _guess_thread is None or not _guess_thread_free.acquire(blocking=False):
        return await in_database(work, *args, **kwargs)
    try:
        return await asyncio.get_running_loop().run_in_executor(_guess_thread, _attempt, lambda: work(*args, **kwargs))
    finally:
        _guess_thread_free.release()


async def in_background(work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
    """For long sums that need no database, and must not keep a guess from its thread."""
    return await asyncio.get_running_loop().run_in_executor(_background, lambda: work(*args, **kwargs))


async def in_this_thread(
    work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Result:
    """Stands in for the others where there is no event loop, so that steps are written once for both."""
    return work(*args, **kwargs)


def run_here(steps: Coroutine[Any, Any, Result]) -> Result:
    """The result of steps that await nothing but `in_this_thread`, and so never pause."""
    try:
        steps.send(None)
    except StopIteration as end:
        result: Result = end.value
        return result
    raise RuntimeError("These steps need an event loop")


def _attempt(work: Callable[[], Result]) -> Result:
    # A kept connection may have died since its last use, which only using it can tell.
    kept, began = connection.connection is not None, time.monotonic()
    try:
        return work()
    except OUTAGES as error:
        connection.close()
        if kept and time.monotonic() - began < _SECOND_TRY_WITHIN_SECONDS:
            return _attempt(work)
        logger.warning("The database is unavailable: %s", type(error).__name__)
        raise unavailable() from error


ROWS_A_TURN = 500
# Longer than a writer that waits for SQLite sleeps between its first tries.
_PAUSE_SECONDS = 0.03


def in_turns(rows: QuerySet[Any], size: int | None = None) -> Iterator[Any]:
    """Give batches that the caller takes out of `rows`, outside any transaction, and let others write after each.

    What does not fill a batch is left, for the transaction that completes the change.
    """
    size = size or ROWS_A_TURN
    while len(ids := list(rows.values_list("id", flat=True)[:size])) == size:
        yield rows.filter(id__in=ids)
        time.sleep(_PAUSE_SECONDS)
