import asyncio

import pytest

from core import priority
from core.priority import ahead_of_crowds, behind_guesses
from tests.support.waiting import DEADLINE

NEVER = 10 * DEADLINE


@pytest.fixture(autouse=True)
def nobody_tires_of_waiting(monkeypatch):
    monkeypatch.setattr(priority, "PATIENCE_SECONDS", NEVER)
    monkeypatch.setattr(priority, "TURN_SECONDS", NEVER)


class Work:
    """Takes its way, and stays there until it is ended."""

    def __init__(self, way):
        self.began = asyncio.Event()
        self._task = asyncio.create_task(self._stay(way))

    async def _stay(self, way):
        async with way():
            self.began.set()
            await asyncio.Future()

    def end(self):
        self._task.cancel()


async def begun(*works):
    """Which of them have begun, once each has gone as far as it can with no clock."""
    for _ in range(20):
        await asyncio.sleep(0)
    return [work.began.is_set() for work in works]


def run(test):
    asyncio.run(asyncio.wait_for(test(), DEADLINE))


def test_a_crowd_waits_for_every_guess_and_a_guess_for_nobody():
    @run
    async def _():
        first, crowd, second = Work(ahead_of_crowds), Work(behind_guesses), Work(ahead_of_crowds)
        assert await begun(first, crowd, second) == [True, False, True]
        first.end()
        assert await begun(crowd) == [False]
        second.end()
        assert await begun(crowd) == [True]
        assert await begun(Work(ahead_of_crowds)) == [True]


def test_a_crowds_work_goes_one_piece_at_a_time_in_order():
    @run
    async def _():
        pieces = [Work(behind_guesses) for _ in range(3)]
        assert await begun(*pieces) == [True, False, False]
        pieces[0].end()
        assert await begun(*pieces) == [True, True, False]


def test_work_that_is_given_up_while_it_waits_holds_nobody_up():
    @run
    async def _():
        guess, at_the_front, in_line, last = Work(ahead_of_crowds), *(Work(behind_guesses) for _ in range(3))
        assert await begun(at_the_front, in_line, last) == [False] * 3
        for work in (at_the_front, in_line, guess):
            work.end()
        assert await begun(at_the_front, in_line, last) == [False, False, True]


def test_a_guess_that_hangs_does_not_stop_the_crowd(monkeypatch):
    monkeypatch.setattr(priority, "PATIENCE_SECONDS", 0.01)

    @run
    async def _():
        guess, crowd = Work(ahead_of_crowds), Work(behind_guesses)
        await crowd.began.wait()
        assert await begun(guess) == [True]


def test_a_piece_that_hangs_gives_up_its_turn_once(monkeypatch):
    @run
    async def _():
        with monkeypatch.context() as patch:
            patch.setattr(priority, "TURN_SECONDS", 0)
            hanging = Work(behind_guesses)
            await hanging.began.wait()
        second, third = Work(behind_guesses), Work(behind_guesses)
        await second.began.wait()
        hanging.end()
        assert await begun(third) == [False]
