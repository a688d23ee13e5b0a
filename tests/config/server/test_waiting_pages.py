"""Newcomers wait for those who are playing."""

import asyncio
import threading

import pytest
from django.test import RequestFactory

from config.server import threads
from config.server.handler import _busy
from config.server.threads import LaneThreads, Overloaded


def page_during_a_queue_of_guesses(guesses_end):
    order, released = [], threading.Event()

    def guess():
        released.wait()
        order.append("guess")

    async def run():
        guesses = LaneThreads("play", 1)
        playing = asyncio.gather(*(guesses.run(guess) for _ in range(3)))
        page = asyncio.ensure_future(LaneThreads("pages", 1, behind=guesses).run(lambda: order.append("page")))
        await asyncio.sleep(0)
        try:
            if guesses_end:
                released.set()
            await page
        finally:
            released.set()
            await playing

    asyncio.run(run())
    return order


def test_a_page_waits_for_the_guesses_that_are_queued():
    assert page_during_a_queue_of_guesses(guesses_end=True) == ["guess"] * 3 + ["page"]


def test_a_page_that_has_waited_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(threads, "PATIENCE_SECONDS", 0.01)
    with pytest.raises(Overloaded):
        page_during_a_queue_of_guesses(guesses_end=False)


def test_a_refused_page_tries_again_by_itself_and_a_form_does_not(db):
    page, form = _busy(RequestFactory().get("/unlimited/")), _busy(RequestFactory().post("/groups/"))
    assert (page.status_code, form.status_code) == (503, 503)
    assert 3 <= int(page["Refresh"]) <= 9
    assert "try again by itself" in page.text
    assert "Refresh" not in form
    assert "by itself" not in form.text
