"""Chores by the clock, so that a host needs no cron."""

from config.http.double_submissions import forget_old_submissions
from config.operations.saved_backups import save_daily_if_due
from core.database import in_database
from core.scheduler import Job
from game.data.cleanup import clean_up

_HOUR = 3600


async def remove_leftovers() -> float | None:
    await in_database(forget_old_submissions)
    # Guesses get their turn between batches.
    return 0.2 if any((await in_database(clean_up)).values()) else None


async def back_up() -> float | None:
    return None if await save_daily_if_due() else _HOUR


# Each data folder gets a backup, so that job is not shared.
JOBS = [Job(remove_leftovers, _HOUR, shared=True), Job(back_up, 10)]
