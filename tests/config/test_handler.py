import asyncio
import threading

from django.http import HttpResponse

from config.handler import BoundedHandler
from tests.support.waiting import DEADLINE, wait_for


def test_a_request_whose_client_has_left_can_still_be_read(django_db_blocker):
    began, abandoned, bodies = threading.Event(), threading.Event(), []

    def slow_view(request):
        began.set()
        abandoned.wait(DEADLINE)
        try:
            bodies.append(request.body)
        except ValueError as error:
            bodies.append(error)
        return HttpResponse()

    async def send_and_leave():
        yield {"type": "http.request", "body": b"{}"}
        await asyncio.to_thread(began.wait, DEADLINE)
        yield {"type": "http.disconnect"}

    handler = BoundedHandler()
    handler.get_response = slow_view
    scope = {"type": "http", "method": "POST", "path": "/api/games", "headers": []}
    with django_db_blocker.unblock():
        asyncio.run(handler(scope, send_and_leave().__anext__, None))
    abandoned.set()
    assert wait_for(lambda: bodies, "the view") == [b"{}"]
