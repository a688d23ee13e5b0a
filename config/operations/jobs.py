"""Chores by the clock, so that a host needs no cron. Every process does them: cleaning up twice is harmless."""

import asyncio
import contextvars
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from config.http.double_submissions import forget_old_submissions
from config.operations.saved_backups import save_daily_if_due
from core.database import in_database
from core.refusals import Refusal
from game.curation.services.refused_guesses import store_tally, take_tally
from game.data.cleanup import clean_up

FIRST_AFTER_SECONDS, EVERY_SECONDS = 30, 3600
TALLY_EVERY_SECONDS = BACKUP_CHECKED_EVERY_SECONDS = 10

logger = logging.getLogger(__name__)


@cache
def keep_clean() -> asyncio.Task[None]:
    return asyncio.create_task(_keep_up(), context=contextvars.Context())


async def _keep_up() -> None:
    await asyncio.gather(_clean_up(), _store_refused_guesses(), _back_up())


async def _clean_up() -> None:
    await asyncio.sleep(FIRST_AFTER_SECONDS)
    while True:
        more = False
        with _surviving("Cleaning up"):
            await in_database(forget_old_submissions)
            more = any((await in_database(clean_up)).values())
        # Guesses get their turn between batches.
        await asyncio.sleep(0.2 if more else EVERY_SECONDS)


async def _store_refused_guesses() -> None:
    while True:
        await asyncio.sleep(TALLY_EVERY_SECONDS)
        if tally := take_tally():
            with _surviving("Storing refused guesses"):
                await in_database(store_tally, tally)


async def _back_up() -> None:
    is_well = True
    while True:
        await asyncio.sleep(BACKUP_CHECKED_EVERY_SECONDS if is_well else EVERY_SECONDS)
        is_well = False
        with _surviving("Today's backup"):
            is_well = await save_daily_if_due()


@contextmanager
def _surviving(job: str) -> Iterator[None]:
    try:
        yield
    except Refusal:
        pass  # The database is away, which is logged where it is noticed.
    except Exception:
        logger.exception("%s failed", job)
