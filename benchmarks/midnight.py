"""A crowd that comes for the new daily."""

import asyncio
import random

from benchmarks.contenders import Server
from benchmarks.generator.ledger import percentile
from benchmarks.generator.schedule import ROWS
from benchmarks.solo import Solo, Timings
from benchmarks.trials import Trial

MINUTE, THINKING_SECONDS, LIMIT_MS = 60, 3, 250
TRIES, RETRY_SECONDS = 5, (3, 9)
LARGEST, PAST_IT = "largest crowd at midnight", "p99 ms of a guess, in a crowd past the largest"


async def midnight(trial: Trial) -> None:
    """Ever larger crowds open the daily within a minute, play it and look at the board, until one is too large."""
    largest = 0
    for players in trial.options.crowds:
        timings, chance = Timings(), random.Random(1)
        with trial.server() as server:
            await _play_daily(server, Timings(), chance, pace=0)
            await asyncio.gather(*(_play_daily(server, timings, chance) for _ in range(players)))
        trial.note(f"p99 ms of a guess at midnight, {players:,} players", timings.p99_ms)
        trial.note(f"p99 ms of a page at midnight, {players:,} players", percentile(timings.pages, 99) * 1000)
        trial.note(f"requests refused at midnight, {players:,} players", timings.refused)
        if timings.p99_ms >= LIMIT_MS or timings.refused:
            trial.note(PAST_IT, timings.p99_ms)
            break
        largest = players
    trial.note(LARGEST, largest)


async def _play_daily(server: Server, timings: Timings, chance: random.Random, pace: float = 1) -> None:
    await asyncio.sleep(chance.uniform(0, MINUTE) * pace)
    player = Solo(server)
    for _ in range(TRIES):
        if await timings.read(player, "/unlimited/"):
            await _play(player, timings, chance, pace)
            break
        await asyncio.sleep(chance.uniform(*RETRY_SECONDS))
    player.close()


async def _play(player: Solo, timings: Timings, chance: random.Random, pace: float) -> None:
    opening = await player.open_daily()
    timings.refused += sum(each.status != 200 for each in opening)
    for _ in range(ROWS):
        await asyncio.sleep(chance.uniform(0.5, 1.5) * THINKING_SECONDS * pace)
        await timings.guess(player)
    for path in player.paths_after_daily:
        await timings.read(player, path)
