import asyncio
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from core import scheduler
from core.models import JobClaim
from core.scheduler import Job
from tests.support.waiting import DEADLINE


def run_until(done, *jobs):
    async def run():
        tasks = scheduler.start(*jobs)
        await asyncio.wait_for(done.wait(), DEADLINE)
        for task in tasks:
            task.cancel()

    asyncio.run(run())


def counting(done, times):
    runs = []

    async def count():
        runs.append(1)
        if len(runs) == times:
            done.set()

    return count


def test_a_job_that_fails_or_hangs_holds_up_no_other_and_is_logged(caplog):
    async def fail():
        raise ZeroDivisionError

    done = asyncio.Event()
    run_until(done, Job(fail, 0.001), Job(asyncio.Event().wait, 0.001), Job(counting(done, 20), 0.001))
    assert caplog.text.count("fail failed") > 1


def test_an_urgent_job_runs_before_its_time():
    done = asyncio.Event()
    run_until(done, Job(counting(done, 1), 3600, is_urgent=lambda: True))
    assert done.is_set()


@pytest.mark.parametrize(("every", "shared", "slept"), [(5, False, 4.9), (0.25, False, 0.15), (5, True, 5)])
def test_jobs_wake_together_but_a_shared_one_never_before_its_claim_ends(monkeypatch, every, shared, slept):
    monkeypatch.setattr(scheduler, "time", SimpleNamespace(monotonic=lambda: 100.1))
    monkeypatch.setattr(scheduler, "asyncio", SimpleNamespace(sleep=(sleep := AsyncMock(side_effect=InterruptedError))))
    with pytest.raises(InterruptedError):
        asyncio.run(scheduler._repeat(Job(asyncio.sleep, every, shared)))
    sleep.assert_awaited_once_with(pytest.approx(slept))


def test_one_process_claims_a_shared_job_until_it_is_due_again(db, clock):
    job = Job(asyncio.sleep, 3600, shared=True)
    assert [scheduler._claim(job) for _process in range(2)] == [True, False]
    clock.shift(3601)
    assert [scheduler._claim(job) for _process in range(2)] == [True, False]
    clock.shift(-86400)
    assert (scheduler._claim(job), JobClaim.objects.count()) == (True, 1)
