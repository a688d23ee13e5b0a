"""All that a server does by the clock. Each job has a task of its own, so one that fails or hangs holds up no other."""

import asyncio
import contextvars
import logging
import math
import time
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone

from core.database import in_database
from core.models import JobClaim
from core.refusals import Refusal

_TICK_SECONDS = 0.25
_CLAIM_CHECKED_EVERY_SECONDS = 10

logger = logging.getLogger(__name__)


class Job(NamedTuple):
    # It may return the seconds until it is next due, in place of `every`.
    work: Callable[[], Awaitable[float | None]]
    every: float
    # Whether one process runs it for the whole installation. If that process dies, another does after `every`.
    shared: bool = False
    # Makes one that is not shared run before its time.
    is_urgent: Callable[[], bool] | None = None

    @property
    def name(self) -> str:
        return self.work.__qualname__


def start(*jobs: Job) -> list[asyncio.Task[None]]:
    """Return the tasks, which the caller must keep. They have nothing of the context in which they were started."""
    return [asyncio.create_task(_repeat(job), context=contextvars.Context()) for job in jobs]


async def _repeat(job: Job) -> None:
    usual = pause = min(job.every, _CLAIM_CHECKED_EVERY_SECONDS) if job.shared else job.every
    while True:
        # A shared job that woke early would find its own last claim still standing.
        await (asyncio.sleep(pause) if job.shared else _sleep(pause, job.is_urgent))
        pause = usual
        try:
            if not job.shared:
                pause = await job.work() or usual
            elif await in_database(_claim, job) and (seconds := await job.work()):
                await in_database(_put_off, job, seconds)
                pause = min(seconds, usual)
        except Refusal:
            continue  # The database is away, which is logged where it is noticed.
        except Exception:
            logger.exception("The job %s failed", job.name)


async def _sleep(seconds: float, is_urgent: Callable[[], bool] | None) -> None:
    step = _TICK_SECONDS if is_urgent else seconds
    for _ in range(math.ceil(seconds / step)):
        await asyncio.sleep(_to_nearest_tick(step))
        if is_urgent and is_urgent():
            return


def _to_nearest_tick(seconds: float) -> float:
    """Jobs then wake together. Waking the process costs more than most of them do."""
    return seconds - math.remainder(time.monotonic() + seconds, _TICK_SECONDS) if seconds >= _TICK_SECONDS else seconds


def _claim(job: Job) -> bool:
    """Of the processes that find a job due, only one changes its row."""
    now, every = timezone.now(), timedelta(seconds=job.every)
    claim, _ = JobClaim.objects.get_or_create(name=job.name, defaults={"due_at": now})
    # Further off than that, the clock has been set back.
    if now < claim.due_at <= now + every:
        return False
    return bool(JobClaim.objects.filter(name=job.name, due_at=claim.due_at).update(due_at=now + every))


def _put_off(job: Job, seconds: float) -> None:
    JobClaim.objects.filter(name=job.name).update(due_at=timezone.now() + timedelta(seconds=seconds))
