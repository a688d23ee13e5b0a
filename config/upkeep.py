"""Cleans up by the clock, so that a host needs no cron. Every process does it: doing it twice is harmless."""

import asyncio
import contextvars
import logging
from functools import cache

from accounts.refusals import Refusal
from config.repeats import forget_old_submissions
from game.database import in_database
from game.services.cleanup import clean_up

FIRST_AFTER_SECONDS, EVERY_SECONDS = 30, 3600

logger = logging.getLogger(__name__)


@cache
def keep_clean() -> asyncio.Task[None]:
    return asyncio.create_task(_repeat(), context=contextvars.Context())


async def _repeat() -> None:
    await asyncio.sleep(FIRST_AFTER_SECONDS)
    while True:
        more = False
        try:
            await in_database(forget_old_submissions)
            more = any((await in_database(clean_up)).values())
        except Refusal:
            pass  # The database is away, which is logged where it is noticed.
        except Exception:
            logger.exception("Cleaning up failed")
        # Guesses get their turn between batches.
        await asyncio.sleep(0.2 if more else EVERY_SECONDS)
