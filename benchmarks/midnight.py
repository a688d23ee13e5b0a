"""A crowd that comes for the new daily."""

import asyncio
import itertools
import random

from benchmarks.contenders import Server
from benchmarks.generator.ledger import percentile
from benchmarks.generator.schedule import ROWS
from benchmarks.solo import Solo, Timings
from benchmarks.trials import Trial

MINUTE, THINKING_SECONDS, LIMIT_MS = 60, 3, 250
TRIES, RETRY_SECONDS = 5, (3, 9)
LARGEST, PAST_IT = "largest crowd at midnight", "p99 ms of a guess, in a crowd past the largest"


async def midnight(*trials: Trial) -> None:
    """Ever larger crowds open the daily within a minute, play it and look at the board, until one is too large.

    The machine's speed drifts. So the release takes each turn with half the crowd, right after the turn to be compared.
    """
    largest = dict.fromkeys((trial.name for trial in trials), 0)
    for crowd, trial in itertools.product(trials[0].options.crowds, trials):
        players = crowd // 2 if trial.contender.commit else crowd
        if PAST_IT not in trial.found.figures and await _serves(trial, players):
            largest[trial.name] = players
    for trial in trials:
        trial.note(LARGEST, largest[trial.name])


async def _serves(trial: Trial, players: int) -> bool:
    timings, chance = Timings(), random.Random(1)
    with trial.server() as server:
        await _play_daily(server, Timings(), chance, pace=0)
        await asyncio.gather(*(_play_daily(server, timings, chance) for _ in range(players)))
    trial.note(f"p99 ms of a guess at midnight, {players:,} players", timings.p99_ms)
    trial.note(f"p99 ms of a page at midnight, {players:,} players", percentile(timings.pages, 99) * 1000)
    trial.note(f"requests refused at midnight, {players:,} players", timings.refused)
    if is_too_many := bool(timings.p99_ms >= LIMIT_MS or timings.refused):
        trial.note(PAST_IT, timings.p99_ms)
    return not is_too_many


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
