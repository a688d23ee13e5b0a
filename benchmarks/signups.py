"""A classroom that signs up while others play."""

import asyncio
import random
import time
from urllib.parse import urlencode

from benchmarks.contenders import Server
from benchmarks.generator.schedule import ROWS
from benchmarks.solo import Solo, Timings
from benchmarks.trials import Trial

PUPILS, GUESSES_A_SECOND = 30, 20


async def signups(trial: Trial) -> None:
    """Solo guesses at rest, and while thirty pupils sign up at once."""
    with trial.server() as server:
        for label, pupils in (("to warm up", 1), ("at rest", 0), ("while pupils sign up", PUPILS)):
            players = [Solo(server) for _ in range(GUESSES_A_SECOND * 2)]
            for player in players:
                await player.open()
            timings, began = Timings(), time.perf_counter()
            async with asyncio.TaskGroup() as group:
                signed_up = [group.create_task(_sign_up(server)) for _ in range(pupils)]
                for number, player in enumerate(players):
                    group.create_task(_guess_steadily(player, timings, number / GUESSES_A_SECOND))
            if pupils != 1:
                trial.note(f"p99 ms of a solo guess {label}", timings.p99_ms)
        trial.note(f"seconds for {PUPILS} to sign up", max(each.result() for each in signed_up) - began)


async def _guess_steadily(player: Solo, timings: Timings, delay: float) -> None:
    await asyncio.sleep(delay)
    for _ in range(ROWS - 1):
        await asyncio.gather(timings.guess(player), asyncio.sleep(2))
    player.close()


async def _sign_up(server: Server) -> float:
    pupil = Solo(server)
    form = urlencode({"username": f"pupil{random.getrandbits(40)}", "password1": "three green pears"}).encode()
    answer = await pupil.request("POST", "/accounts/signup/", form, "Content-Type: application/x-www-form-urlencoded")
    pupil.close()
    if answer.status != 302:
        raise RuntimeError(f"Signing up gave {answer.status}")
    return time.perf_counter()
