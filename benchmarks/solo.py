"""A player alone, who makes the requests that their page would."""

import time
from collections.abc import Awaitable, Callable

import msgspec

from benchmarks.contenders import Server
from benchmarks.generator.ledger import percentile
from benchmarks.generator.rooms import MISSES
from benchmarks.generator.web import Browser, Response

GZIP = "Accept-Encoding: gzip"
GAME = "?edition=unlimited&language=en"


class Solo(Browser):
    """They lose game after game."""

    game = ""
    row = 0

    def __init__(self, server: Server, cookie: str = "") -> None:
        super().__init__(server.ports[0], cookie or server.new_guest())
        self._is_released = bool(server.contender.commit)

    async def open(self, mode: str = "free", edition: str = "unlimited", **more: object) -> Response:
        opened = await self.post("/api/games", edition=edition, mode=mode, **more)
        self.game, self.row = msgspec.json.decode(opened.body).get("id", ""), 0
        return opened

    async def guess(self) -> Response:
        self.row += 1
        return await self.post(f"/api/games/{self.game}/guesses", word=MISSES[self.row], row=self.row)

    async def open_daily(self) -> list[Response]:
        if self._is_released:
            return [await self.open("daily"), await self.get(f"/api/today{GAME}", GZIP)]
        return [await self.open("daily", with_today=True)]

    @property
    def paths_after_daily(self) -> list[str]:
        """What the result dialog reads, and then the leaderboard."""
        earlier = [f"/api/games/{self.game}/meaning", f"/api/stats{GAME}", f"/api/groups/today{GAME}"]
        return [*(earlier if self._is_released else [f"/api/games/{self.game}/result"]), f"/leaderboard/{GAME}"]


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

    async def read(self, player: Solo, path: str) -> bool:
        began = time.perf_counter()
        status = (await player.get(path, GZIP)).status
        self.pages.append(time.perf_counter() - began)
        self.refused += status != 200
        return status == 200

    @property
    def p99_ms(self) -> float:
        return percentile(self.guesses, 99) * 1000


def succeeded(response: Response) -> Response:
    if response.status != 200:
        raise RuntimeError(f"A request got {response.status}: {response.body[:200]!r}")
    return response


def reading(path: str) -> Callable[[Solo], Awaitable[Response]]:
    return lambda player: player.get(path, GZIP)
