"""Crowds that come over HTTP: for the new daily at midnight, and to sign up in a classroom."""

import asyncio
import random
import time
from urllib.parse import urlencode

from benchmarks.contenders import Server
from benchmarks.generator.ledger import percentile
from benchmarks.generator.schedule import ROWS
from benchmarks.http_costs import GZIP, Solo
from benchmarks.trials import Trial

MIDNIGHT_CROWDS, MINUTE, THINKING_SECONDS = (200, 600), 60, 3
PUPILS, GUESSES_A_SECOND = 30, 20


class Timings:
    def __init__(self) -> None:
        self.guesses: list[float] = []
        self.pages: list[float] = []
        self.refused = 0

    async def guess(self, player: Solo) -> None:
        began = time.perf_counter()
        status = (await player.guess()).status
        self.guesses.append(time.perf_counter() - began)
        self.refused += status != 200

    async def read(self, player: Solo, *paths: str) -> None:
        for path in paths:
            began = time.perf_counter()
            status = (await player.get(path, GZIP)).status
            self.pages.append(time.perf_counter() - began)
            self.refused += status != 200

    @property
    def p99_ms(self) -> float:
        return percentile(self.guesses, 99) * 1000


async def midnight(trial: Trial) -> None:
    """200 and then 600 players open the new daily within a minute, play it and look at the board."""
    with trial.server() as server:
        for players in MIDNIGHT_CROWDS:
            timings, chance = Timings(), random.Random(1)
            await asyncio.gather(*(_play_daily(server, timings, chance) for _ in range(players)))
            trial.note(f"p99 ms of a guess at midnight, {players} players", timings.p99_ms)
            trial.note(f"p99 ms of a page at midnight, {players} players", percentile(timings.pages, 99) * 1000)
            trial.note(f"requests refused at midnight, {players} players", timings.refused)


async def _play_daily(server: Server, timings: Timings, chance: random.Random) -> None:
    await asyncio.sleep(chance.uniform(0, MINUTE))
    player, game = Solo(server.ports[0], server.new_guest()), "?edition=unlimited&language=en"
    await timings.read(player, "/unlimited/")
    await player.open("daily")
    await timings.read(player, f"/api/today{game}")
    for _ in range(ROWS):
        await asyncio.sleep(chance.uniform(0.5, 1.5) * THINKING_SECONDS)
        await timings.guess(player)
    await timings.read(player, f"/api/games/{player.game}/meaning", f"/api/stats{game}", f"/leaderboard/{game}")
    player.close()


async def signups(trial: Trial) -> None:
    """Solo guesses at rest, and while thirty pupils sign up at once."""
    with trial.server() as server:
        for label, pupils in (("to warm up", 1), ("at rest", 0), ("while pupils sign up", PUPILS)):
            players = [Solo(server.ports[0], server.new_guest()) for _ in range(GUESSES_A_SECOND * 2)]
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
    pupil = Solo(server.ports[0], server.new_guest())
    form = urlencode({"username": f"pupil{random.getrandbits(40)}", "password1": "three green pears"}).encode()
    answer = await pupil.request("POST", "/accounts/signup/", form, "Content-Type: application/x-www-form-urlencoded")
    pupil.close()
    if answer.status != 302:
        raise RuntimeError(f"Signing up gave {answer.status}")
    return time.perf_counter()
