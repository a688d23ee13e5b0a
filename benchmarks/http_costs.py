"""What the commonest requests cost the server."""

import asyncio
import itertools
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from statistics import fmean

from benchmarks.contenders import Server
from benchmarks.generator.schedule import ROWS
from benchmarks.generator.web import Response
from benchmarks.solo import GZIP, Solo, reading, succeeded
from benchmarks.trials import Trial

PLAYERS = 25
Request = Callable[[Solo], Awaitable[Response]]

REQUESTS: dict[str, Request] = {
    "a solo guess": Solo.guess,
    "the play page": reading("/unlimited/"),
}


async def http(*trials: Trial) -> None:
    """CPU for a solo guess, a guess in Octo, the play page and a whole daily, with the contenders taking turns."""
    costs: dict[tuple[int, str], list[float]] = defaultdict(list)
    with ExitStack() as stack:
        servers = [stack.enter_context(trial.server()) for trial in trials]
        for _turn, (side, server) in itertools.product(range(1 + trials[0].options.turns), enumerate(servers)):
            players = [Solo(server) for _ in range(PLAYERS)]
            costs[side, "a whole daily"].append(await cost_of(server, players, _daily))
            await cost_of(server, players, Solo.open)
            for name, request in REQUESTS.items():
                costs[side, name].append(await cost_of(server, players * ROWS, request))
            if not server.contender.commit:
                await cost_of(server, players, lambda player: player.open(edition="octo"))
                costs[side, "a guess in Octo"].append(await cost_of(server, players * 13, Solo.guess))
            for player in players:
                player.close()
    for (side, name), (_warming_up, *turns) in costs.items():
        trials[side].note(f"ms for {name}", fmean(turns))


async def cost_of(server: Server, players: list[Solo], request: Request) -> float:
    """The server's CPU time for each player's request, in ms."""
    before = server.cpu()["server"]
    for player in players:
        succeeded(await request(player))
    await asyncio.sleep(0.05)
    return (server.cpu()["server"] - before) / len(players) * 1000


async def _daily(player: Solo) -> Response:
    responses = [await player.get("/unlimited/", GZIP), *await player.open_daily()]
    responses += [await player.guess() for _ in range(ROWS)]
    responses += [await player.get(path, GZIP) for path in player.paths_after_daily]
    return max(responses)
