"""Sending the outbox. Each call has a task of its own, so a slow receiver holds up nobody else."""

import asyncio
from importlib import import_module
from typing import Any

from accounts.models import Message
from accounts.notifications import outbox
from accounts.notifications.push import private_key
from core.database import in_background, in_database
from core.scheduler import Job

# A process starts few calls at a time, so that guesses get their turn in between.
_A_TURN, _BUSY_SECONDS = 20, 0.25
# Of posts, and again of pushes.
_MOST_UNDER_WAY = 200


class _Sender:
    def __init__(self) -> None:
        self._calls: dict[Message, asyncio.Task[outbox.Reply]] = {}
        self._session: Any = None

    async def send_messages(self) -> float | None:
        if done := [(message, call) for message, call in self._calls.items() if call.done()]:
            await in_database(outbox.settle, [(message, _reply_of(call)) for message, call in done])
            for message, _call in done:
                del self._calls[message]
        pushes = sum(bool(message.receiver.keys) for message in self._calls)
        room = (min(_A_TURN, _MOST_UNDER_WAY - count) for count in (len(self._calls) - pushes, pushes))
        if messages := await in_database(outbox.claim, *room):
            await self._start(messages)
        elif self._session and not self._calls:
            await self._session.close()
            self._session = None
        return _BUSY_SECONDS if self._calls else None

    async def _start(self, messages: list[Message]) -> None:
        # A site that never calls out does not load the client.
        calling = await in_background(import_module, "accounts.notifications.calling")
        key = await in_database(private_key) if any(each.receiver.keys for each in messages) else ""
        self._session = self._session or calling.new_session()
        for message in messages:
            self._calls[message] = asyncio.create_task(calling.call(self._session, message, key))
            await asyncio.sleep(0.005)


def _reply_of(call: asyncio.Task[outbox.Reply]) -> outbox.Reply:
    return outbox.Reply() if call.cancelled() or call.exception() else call.result()


JOBS = [Job(_Sender().send_messages, 1)]
