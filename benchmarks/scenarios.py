"""What is measured. Each scenario starts its contender afresh."""

import asyncio
import math
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from functools import partial
from typing import NamedTuple

from benchmarks import companions, report
from benchmarks.contenders import CONTENDERS
from benchmarks.generator.crowd import Crowd
from benchmarks.generator.load import measure
from benchmarks.hall import hall
from benchmarks.http_costs import http
from benchmarks.matchmaking import matches
from benchmarks.open_boards import boards
from benchmarks.page_weight import visit_twice
from benchmarks.results import Reconnection, Run
from benchmarks.solo_crowds import midnight, signups
from benchmarks.stored_games import store_games
from benchmarks.trials import ROOM_SIZE, Trial, in_turns

CROWDED_RATE = 500
PEAK_TRIALS = 4


async def cost(trial: Trial, *, then_climb: bool = False) -> None:
    """CPU per guess, latency and memory."""
    options = trial.options
    async with trial.crowd(options.room_size) as crowd:
        spy = partial(companions.profile, crowd, options.profile) if options.profile else None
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


async def rivals(*trials: Trial, room_size: int = ROOM_SIZE) -> None:
    """CPU per guess, with the contenders taking turns."""
    async with AsyncExitStack() as stack:
        label = f"rooms of {room_size}"
        await in_turns([(trial, label, await stack.enter_async_context(trial.crowd(room_size))) for trial in trials])


async def rooms(*trials: Trial) -> None:
    """Rooms of 2, 8 and 100 in turns, for the cost of each further viewer."""
    for size in (2, 8, 100):
        if not all(f"rooms of {size}" in trial.found.runs for trial in trials):
            await rivals(*trials, room_size=size)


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


async def stored(trial: Trial) -> None:
    """With ten stored games for each racer, and with ten times as many."""
    async with trial.crowd() as few, trial.crowd() as many:
        games = {}
        for label, crowd, each in (("few games", few, 10), ("many games", many, 100)):
            await measure(crowd, trial.rate, 1)
            await crowd.settle()
            games[label] = await asyncio.to_thread(store_games, crowd.server.database_url, len(crowd.racers) * each)
        await in_turns([(trial, "few games", few), (trial, "many games", many)])
        for label, count in games.items():
            trial.found.runs[label].stored_games = count


async def analysis(trial: Trial) -> None:
    """A race alone, and while the analyses of finished games are being read."""
    async with trial.crowd() as crowd:
        await trial.run("no readers", crowd)
        readers = companions.Readers(crowd, trial.options.reader_path, trial.options.readers)
        run = await trial.run("with readers", crowd, alongside=readers)
        run.pages_read = readers.pages
        trial.say(f"{readers.pages} pages were read")


async def page(trial: Trial) -> None:
    """The weight of a first and a repeat visit to the play page."""
    with trial.server() as server:
        trial.found.visits = await asyncio.to_thread(visit_twice, f"{server.url}/unlimited/")
    for label, visit in trial.found.visits.items():
        trial.say(f"{label} visit: {visit.kilobytes:.1f} KB, {visit.static_files} static files")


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
    "rivals": Scenario(rivals, ["wordrace", "socketio-storing", "channels", "socketio"], together=True),
    "rooms": Scenario(rooms, ["wordrace", "socketio"], together=True),
    "scale": Scenario(scale, ["wordrace", "socketio-storing"]),
    "reconnect": Scenario(reconnect, ["wordrace"]),
    "stored": Scenario(stored, ["wordrace"]),
    "analysis": Scenario(analysis, ["wordrace"]),
    "matches": Scenario(matches, ["wordrace"]),
    "release": Scenario(rivals, ["wordrace", "released"], together=True),
    "http": Scenario(http, ["wordrace", "released"], together=True),
    "midnight": Scenario(midnight, ["wordrace", "released"]),
    "boards": Scenario(boards, ["wordrace", "released"]),
    "hall": Scenario(hall, ["wordrace", "released"]),
    "signups": Scenario(signups, ["wordrace", "released"]),
    "page": Scenario(page, ["wordrace"]),
}
FULL_RUN = [
    "peak",
    "rivals",
    "rooms",
    "scale",
    "stored",
    "release",
    "matches",
    "http",
    "midnight",
    "boards",
    "hall",
    "signups",
    "page",
]
