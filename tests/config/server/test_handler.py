import asyncio
import threading

import pytest
from django.http import HttpResponse

from config.server import threads
from config.server.handler import BoundedHandler
from tests.support.waiting import DEADLINE


@pytest.fixture
def ask(django_db_blocker):
    """Sends a request to a handler whose views echo the body. Those under /slow, and sign-ups, wait to be released."""

    def view(request):
        if request.path in ("/slow", "/accounts/signup/"):
            released.wait(DEADLINE)
        return HttpResponse(request.body)

    async def ask(path, *parts, method="POST"):
        sent, messages = [], iter(parts or [{"type": "http.request", "body": b"{}"}])

        async def receive():
            return next(messages)

        async def send(message):
            sent.append(message)

        await handler({"type": "http", "method": method, "path": path, "headers": []}, receive, send)
        return sent and (sent[0]["status"], dict(sent[0]["headers"]), sent[1]["body"])

    handler, released = BoundedHandler(), threading.Event()
    handler.get_response, ask.release = view, released.set
    with django_db_blocker.unblock():
        yield ask
    released.set()


def test_a_body_is_whole_before_a_view_runs_and_one_that_is_abandoned_runs_none(ask):
    first = {"type": "http.request", "body": b"{", "more_body": True}
    assert asyncio.run(ask("/api/games", first, {"type": "http.request", "body": b"}"}))[2] == b"{}"
    assert asyncio.run(ask("/api/games", first, {"type": "http.disconnect"})) == []


@pytest.mark.parametrize("crowd", ["/slow", "/accounts/signup/"])
def test_a_guess_has_threads_that_no_crowd_can_take(ask, crowd):
    async def guess_behind_a_crowd():
        waiting = asyncio.gather(*(ask(crowd) for _ in range(30)))
        await asyncio.sleep(0)
        status, *_ = await asyncio.wait_for(ask("/api/games/1/guesses"), DEADLINE / 2)
        assert not waiting.done()
        ask.release()
        return status, {status for status, *_ in await waiting}

    assert asyncio.run(guess_behind_a_crowd()) == (200, {200})


def test_pages_are_shed_once_their_queue_is_old_and_guesses_are_not(ask, monkeypatch):
    async def ask_after_a_wait():
        waiting = asyncio.gather(*(ask("/slow", method="GET") for _ in range(30)))
        await asyncio.sleep(0)
        now = threads.time.monotonic()
        monkeypatch.setattr(threads, "time", type("Later", (), {"monotonic": lambda: now + 5}))
        answers = [await ask(path, method="GET") for path in ("/leaderboard/", "/api/stats", "/api/games/1")]
        ask.release()
        await waiting
        return [*answers, await ask("/leaderboard/", method="GET")]

    page, api, game, afterwards = asyncio.run(ask_after_a_wait())
    assert [each[0] for each in (page, api, game, afterwards)] == [503, 503, 200, 200]
    assert page[1][b"Retry-After"] == api[1][b"Retry-After"] == b"3"
    assert (b"Try again" in page[2], b'"unavailable"' in api[2]) == (True, True)
