"""What a long past adds to a player's pages and matches."""

import asyncio
import itertools
import time
from collections import defaultdict
from contextlib import ExitStack
from datetime import datetime
from statistics import fmean
from typing import Any
from uuid import uuid4

import msgspec

from benchmarks.contenders import Server
from benchmarks.generator.crowd import until
from benchmarks.generator.wire import WebSocket
from benchmarks.http_costs import cost_of
from benchmarks.solo import GAME, Solo, reading, succeeded
from benchmarks.trials import Trial

FEW, MANY = 500, 5000
IN_A_MATCH, READS = 4, 15
PAGES = {"the statistics page": f"/stats/{GAME}", "the home page": "/"}


def figure(what: str, games: int) -> str:
    return f"ms for {what}, at {games:,} games"


async def veterans(*trials: Trial) -> None:
    """CPU for the statistics, the home page and a match of four, with 500 games each and with 5,000."""
    costs: dict[tuple[int, str], list[float]] = defaultdict(list)
    with ExitStack() as stack:
        entrants = []
        for side, trial in enumerate(trials):
            server = stack.enter_context(trial.server())
            for games in (FEW, MANY):
                ids = [uuid4().hex for _ in range(IN_A_MATCH)]
                server.seed("veterans", ids, games)
                entrants.append((side, server, games, [Solo(server, server.cookie_of(each)) for each in ids]))
        for _turn, (side, server, games, players) in itertools.product(range(1 + trials[0].options.turns), entrants):
            for what, path in PAGES.items():
                costs[side, figure(what, games)].append(await cost_of(server, players[:1] * READS, reading(path)))
            costs[side, figure("a match", games)].append(await _match(server, players))
    for (side, name), (_warming_up, *turns) in costs.items():
        trials[side].note(name, fmean(turns))


async def _match(server: Server, players: list[Solo]) -> float:
    before = server.cpu()["server"]
    async with asyncio.timeout(60):
        await asyncio.gather(*map(_race, players))
    return (server.cpu()["server"] - before) * 1000


async def _race(player: Solo) -> None:
    """From asking for a match until it has ended."""
    code = msgspec.json.decode(succeeded(await player.post("/api/matches", edition="unlimited")).body)["code"]
    state: dict[str, Any] = {"game": None, "phase": ""}

    def read(message: bytes) -> None:
        if (frame := msgspec.json.decode(message))["type"] == "state":
            state.update(frame)

    socket = WebSocket(player.port, code, player.cookie, b'{"type":"join"}', read, lambda: None)
    await asyncio.get_running_loop().create_connection(lambda: socket, "127.0.0.1", player.port)
    while await until(
        lambda: state["phase"] == "results" or (state["game"] or {}).get("id", player.game) != player.game, 30
    ):
        if state["phase"] == "results":
            break
        player.game, player.row = state["game"]["id"], 0
        await asyncio.sleep(datetime.fromisoformat(state["starts_at"]).timestamp() - time.time())
        for _ in range(state["game"]["max_guesses"]):
            succeeded(await player.guess())
    socket.drop()
    player.close()
