"""Ten thousand reminders that are due at once, while others race."""

import asyncio
import time
from functools import partial

from aiohttp import web

from benchmarks.generator.crowd import until
from benchmarks.trials import Trial

PLAYERS, PATIENCE_SECONDS = 10_000, 420
SECONDS = f"seconds to send {PLAYERS:,} reminders"


async def reminders(trial: Trial) -> None:
    """Guesses at rest and while 10,000 reminders go out, and how long those take."""
    reminded: set[str] = set()

    async def receive(request: web.BaseRequest) -> web.Response:
        reminded.add(request.path)
        return web.Response(status=201)

    listen = partial(asyncio.get_running_loop().create_server, web.Server(receive, access_log=None), "127.0.0.1")
    async with trial.crowd() as crowd, await listen(crowd.server.push_port):
        await trial.run("before reminders", crowd)
        await asyncio.to_thread(crowd.server.seed, "reminders", PLAYERS, crowd.server.push_port)
        began = time.monotonic()
        if not await until(lambda: reminded, 30):
            raise RuntimeError("No reminder arrived")
        await trial.run("during reminders", crowd)
        if not await until(lambda: len(reminded) == PLAYERS, PATIENCE_SECONDS):
            raise RuntimeError(f"Only {len(reminded):,} reminders arrived")
        trial.note(SECONDS, time.monotonic() - began)
