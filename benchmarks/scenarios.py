"""What is measured. Each scenario starts its contender afresh."""

import asyncio
import math
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from functools import partial
from typing import NamedTuple

from benchmarks import report
from benchmarks.classes import classes
from benchmarks.contenders import CONTENDERS
from benchmarks.generator.crowd import Crowd
from benchmarks.generator.load import measure
from benchmarks.hall import hall
from benchmarks.http_costs import http
from benchmarks.matchmaking import matches
from benchmarks.midnight import midnight
from benchmarks.page_weight import page
from benchmarks.profiling import profile
from benchmarks.reminders import reminders
from benchmarks.results import Reconnection, Run, pooled
from benchmarks.signups import signups
from benchmarks.trials import ROOM_SIZE, Trial, in_turns
from benchmarks.veterans import veterans

CROWDED_RATE = 500
PEAK_TRIALS = 4
# Sockets that connected together are pinged together, so only a window of this length has a fair share of pings.
PING_SECONDS = 30


async def cost(trial: Trial, *, then_climb: bool = False) -> None:
    """CPU per guess, latency and memory."""
    options = trial.options
    async with trial.crowd(options.room_size) as crowd:
        spy = partial(profile, crowd, options.profile) if options.profile else None
        run = await trial.run(f"rooms of {options.room_size}", crowd, alongside=spy)
        if then_climb:
            trial.found.ladder = ladder = [run]
            while len(ladder) <= PEAK_TRIALS and (rate := next_rate(ladder)):
                ladder.append(await measure(crowd, rate, options.seconds / 2))
                trial.say(f"peak: {report.line(ladder[-1])}")


async def peak(trial: Trial) -> None:
    """As `cost`, and then the highest rate with p99 under 100 ms."""
    await cost(trial, then_climb=True)


def next_rate(ladder: list[Run]) -> int | None:
    """Up until a rate is not held, then by halves. None once the peak is known to a tenth."""
    best = max((run for run in ladder if run.held), key=lambda run: run.rate, default=None)
    floor = best.rate if best else 0
    ceiling = min((run.rate for run in ladder if run.rate > floor), default=None)
    if best and ceiling is None:
        # A guess gets cheaper under load, so the rate that would fill one core at this cost is a fair next try.
        return round(max(1.4 * floor, min(0.8e6 / max(best.cost, 1), 10 * floor)))
    assert ceiling
    if not best:
        return max(1, round(min(ceiling / 2, 0.6e6 / max(ladder[0].cost, 1))))
    return round(math.sqrt(floor * ceiling)) if ceiling > 1.1 * floor else None


async def rivals(*trials: Trial) -> None:
    """CPU per guess, with the contenders taking turns."""
    async with AsyncExitStack() as stack:
        label = f"rooms of {ROOM_SIZE}"
        await in_turns([(trial, label, await stack.enter_async_context(trial.crowd())) for trial in trials])


async def abreast(*trials: Trial) -> None:
    """CPU per guess, with the contenders under load at once. In turns, drift would hide a difference of a tenth."""
    async with AsyncExitStack() as stack:
        crowds = [(trial, await stack.enter_async_context(trial.crowd())) for trial in trials]
        rounds = [
            await asyncio.gather(*(measure(crowd, trial.rate, PING_SECONDS) for trial, crowd in crowds))
            for _ in range(trials[0].options.turns)
        ]
        for trial, runs in zip(trials, zip(*rounds, strict=True), strict=True):
            trial.found.runs["abreast"] = pooled(list(runs))
            trial.say(f"abreast: {report.line(trial.found.runs['abreast'])}")


async def scale(trial: Trial) -> None:
    """Ten times the sockets, at the common rate and at 500 guesses a second. Then half of them reconnect."""
    async with trial.crowd() as many:
        await trial.grow(many, trial.options.sockets * 10)
        async with trial.crowd() as few:
            await in_turns([(trial, "few sockets", few), (trial, "many sockets", many)])
        await trial.run("crowded", many, CROWDED_RATE)
        await _reconnect(trial, many)


async def reconnect(trial: Trial) -> None:
    """Five times the sockets, all reconnecting at once: the end of `scale` alone."""
    async with trial.crowd() as crowd:
        await crowd.grow(trial.options.sockets * 5)
        await _reconnect(trial, crowd)


async def _reconnect(trial: Trial, crowd: Crowd) -> None:
    await crowd.settle()
    among = len(crowd.racers)
    sockets = min(among, trial.options.sockets * 5)
    waits = await crowd.reconnect(sockets)
    trial.found.reconnection = Reconnection(sockets, among, len(waits), max(waits, default=0))
    trial.say(report.reconnection(trial.found.reconnection))


class Scenario(NamedTuple):
    measure: Callable[..., Coroutine[None, None, None]]
    # Those that it measures unless told otherwise.
    contenders: list[str]
    # It is given all of them at once, and not one after another.
    together: bool = False


EVERY_SERVER = [name for name, contender in CONTENDERS.items() if not contender.commit]
SCENARIOS = {
    "cost": Scenario(cost, EVERY_SERVER),
    "peak": Scenario(peak, EVERY_SERVER),
    "rivals": Scenario(rivals, ["wordrace", "released", "socketio-storing"], together=True),
    "abreast": Scenario(abreast, ["wordrace", "released"], together=True),
    "scale": Scenario(scale, ["wordrace"]),
    "reconnect": Scenario(reconnect, ["wordrace"]),
    "matches": Scenario(matches, ["wordrace"]),
    "http": Scenario(http, ["wordrace", "released"], together=True),
    "page": Scenario(page, ["wordrace", "released"], together=True),
    "veterans": Scenario(veterans, ["wordrace", "released"], together=True),
    "midnight": Scenario(midnight, ["wordrace", "released"], together=True),
    "hall": Scenario(hall, ["wordrace"]),
    "signups": Scenario(signups, ["wordrace"]),
    "classes": Scenario(classes, ["wordrace"]),
    "reminders": Scenario(reminders, ["wordrace"]),
}
FULL_RUN = [name for name in SCENARIOS if name not in ("cost", "peak", "reconnect")]
