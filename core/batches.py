"""Database work that a crowd asks for at once, as after an outage, done for many at a time."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Sequence
from typing import Any, Generic, TypeVar

from django.http import HttpRequest, JsonResponse

from core.priority import for_crowd
from core.refusals import Refusal

Request = TypeVar("Request")
Answer = TypeVar("Answer")


class Batches(Generic[Request, Answer]):
    """Nobody waits for a batch to fill: it is whatever came while the one before was running.

    `work` gives each request its answer or its refusal. It has one thread at most, so a crowd cannot take them all.
    Under a steady stream it may `rest` between batches, which makes them fewer.
    Requests of one `group` move up to the oldest of them, so that a room is dealt with once and not for each member.
    """

    def __init__(
        self,
        work: Callable[[list[Request]], Sequence[Answer | Refusal]],
        most: int,
        rest: float = 0,
        group: Callable[[Request], Hashable] = lambda request: None,
    ) -> None:
        self._work, self._group = work, group
        self._most, self._rest = most, rest
        self._waiting: list[tuple[Request, asyncio.Future[Answer]]] = []
        self._worker: asyncio.Task[None] | None = None

    def ask(self, request: Request) -> asyncio.Future[Answer]:
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((request, answer))
        self._worker = self._worker or asyncio.create_task(self._serve())
        return answer

    async def _serve(self) -> None:
        try:
            while self._waiting:
                if batch := self._take():
                    await self._run(batch)
                if 0 < len(self._waiting) < self._most:
                    await asyncio.sleep(self._rest)
        finally:
            self._worker = None

    def _take(self) -> list[tuple[Request, asyncio.Future[Answer]]]:
        places: dict[Hashable, int] = {}
        self._waiting.sort(key=lambda each: places.setdefault(self._group(each[0]), len(places)))
        taken, self._waiting = self._waiting[: self._most], self._waiting[self._most :]
        return [(request, answer) for request, answer in taken if not answer.cancelled()]

    async def _run(self, batch: list[tuple[Request, asyncio.Future[Answer]]]) -> None:
        outcomes: Sequence[Answer | Exception]
        try:
            outcomes = await for_crowd(self._work, [request for request, _ in batch])
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, Refusal):
                # So that only the request at fault fails.
                for half in (batch[: len(batch) // 2], batch[len(batch) // 2 :]):
                    await self._run(half)
                return
            outcomes = [error] * len(batch)
        for (_, answer), outcome in zip(batch, outcomes, strict=True):
            if answer.cancelled():
                continue
            if isinstance(outcome, Exception):
                answer.set_exception(outcome)
            else:
                answer.set_result(outcome)


def for_rush(
    work: Callable[[list[Request]], Sequence[Answer | Refusal]],
    group: Callable[[Request], Hashable] = lambda request: None,
) -> Batches[Request, Answer]:
    """A batch's rooms are locked together, so it is kept small. Its rest lets the requests that feed it through."""
    return Batches(work, most=128, rest=0.15, group=group)


# In the scope of a request whose handler will await `Later.fill`.
FILLS_LATER = "wordrace.fills_later"


class Later(JsonResponse):
    def __init__(self, body: Callable[[], Awaitable[dict[str, Any]]]) -> None:
        super().__init__({})
        self._body = body

    async def fill(self) -> None:
        self.content = JsonResponse(await self._body()).content
        self["Content-Length"] = len(self.content)


def may_answer_later(request: HttpRequest) -> bool:
    """With `once`, the body is stored on the way out."""
    return FILLS_LATER in getattr(request, "scope", ()) and "once" not in request.GET
