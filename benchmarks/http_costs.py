"""What the commonest requests cost the server."""

import asyncio
import itertools
from collections.abc import Awaitable, Callable
from contextlib import ExitStack

import msgspec

from benchmarks.contenders import Server
from benchmarks.generator.rooms import MISSES
from benchmarks.generator.schedule import ROWS
from benchmarks.generator.web import Browser, Response
from benchmarks.trials import Trial

PLAYERS = 25
GZIP = "Accept-Encoding: gzip"


class Solo(Browser):
    """A player who loses game after game."""

    game = ""
    row = 0

    async def open(self, mode: str = "free") -> Response:
        opened = await self.post("/api/games", edition="unlimited", mode=mode)
        self.game, self.row = msgspec.json.decode(opened.body).get("id", ""), 0
        return opened

    async def guess(self) -> Response:
        self.row += 1
        return await self.post(f"/api/games/{self.game}/guesses", word=MISSES[self.row], row=self.row)


REQUESTS: dict[str, Callable[[Solo], Awaitable[Response]]] = {
    "a solo guess": Solo.guess,
    "/healthz": lambda player: player.get("/healthz"),
    "the play page": lambda player: player.get("/unlimited/", GZIP),
    "statistics": lambda player: player.get("/stats/?edition=unlimited", GZIP),
}


async def http(*trials: Trial) -> None:
    """CPU for a solo guess, /healthz, the play page and the statistics, with the contenders taking turns."""
    with ExitStack() as stack:
        servers = [stack.enter_context(trial.server()) for trial in trials]
        crowds = [[Solo(server.ports[0], server.new_guest()) for _ in range(PLAYERS)] for server in servers]
        costs: dict[tuple[int, str], list[float]] = {}
        for _turn, (side, server) in itertools.product(range(1 + trials[0].options.turns), enumerate(servers)):
            for player in crowds[side]:
                await player.open()
            for name, request in REQUESTS.items():
                costs.setdefault((side, name), []).append(await _cost(server, crowds[side], request))
        for player in itertools.chain(*crowds):
            player.close()
    for (side, name), (_warming_up, *turns) in costs.items():
        trials[side].note(f"µs for {name}", sum(turns) / len(turns))


async def _cost(server: Server, players: list[Solo], request: Callable[[Solo], Awaitable[Response]]) -> float:
    before = server.cpu()["server"]
    for player in players * ROWS:
        if (status := (await request(player)).status) != 200:
            raise RuntimeError(f"A request got {status}")
    await asyncio.sleep(0.05)
    return (server.cpu()["server"] - before) / len(players) / ROWS * 1e6
