"""A rush of players who each ask for a match, while other rooms race."""

import asyncio
import time
from datetime import datetime

import msgspec
import psycopg

from benchmarks import report
from benchmarks.contenders import Server
from benchmarks.generator.load import measure
from benchmarks.generator.web import Browser
from benchmarks.generator.wire import WebSocket
from benchmarks.results import Rush
from benchmarks.trials import Trial

SECONDS, PATIENCE_SECONDS = 10, 60
_IN_ONE_MATCH = """
    SELECT count(*) FROM (
        SELECT FROM game_entry entry JOIN game_game game ON game.id = entry.game_id
        JOIN game_round round ON round.id = entry.round_id JOIN game_room room ON room.id = round.room_id
        WHERE room.is_match AND game.player_id IS NOT NULL GROUP BY game.player_id HAVING count(*) = 1
    ) racers
"""


class _State(msgspec.Struct):
    starts_at: datetime | None = None
    game: msgspec.Raw = msgspec.Raw(b"null")


async def matches(trial: Trial) -> None:
    """As many players as there are sockets ask for a match within ten seconds."""
    async with trial.crowd() as crowd:
        trial.found.runs["at rest"] = await measure(crowd, trial.rate, SECONDS)
        players, sockets, askers = trial.options.sockets, list[WebSocket](), list[asyncio.Task[float]]()

        async def rush() -> None:
            for number in range(players):
                askers.append(asyncio.create_task(_ask(crowd.server, number, SECONDS * number / players, sockets)))

        trial.found.runs["in the rush"] = await measure(crowd, trial.rate, SECONDS, rush)
        done, late = await asyncio.wait(askers, timeout=PATIENCE_SECONDS)
        for task in late:
            task.cancel()
        waits = [task.result() for task in done if not task.exception()]
        async with await psycopg.AsyncConnection.connect(crowd.server.database_url) as connection:
            [(in_one_match,)] = await (await connection.execute(_IN_ONE_MATCH)).fetchall()
        for socket in sockets:
            socket.drop()
    trial.found.rush = Rush(players, len(waits), in_one_match, max(waits, default=0))
    for label in ("at rest", "in the rush"):
        trial.say(f"{label}: {report.line(trial.found.runs[label])}")
    trial.say(str(trial.found.rush))


async def _ask(server: Server, number: int, delay: float, sockets: list[WebSocket]) -> float:
    """Gives the seconds from when the player asked until their countdown ends."""
    asked, loop = time.time() + delay, asyncio.get_running_loop()
    await asyncio.sleep(delay)
    browser = Browser(server.ports[number % len(server.ports)], server.new_guest())
    answer = await browser.post("/api/matches", edition="unlimited")
    browser.close()
    racing: asyncio.Future[float] = loop.create_future()

    def read(message: bytes) -> None:
        state = msgspec.json.decode(message, type=_State)
        if state.starts_at and bytes(state.game) != b"null" and not racing.done():
            racing.set_result(max(time.time(), state.starts_at.timestamp()) - asked)

    code = msgspec.json.decode(answer.body)["code"]
    socket = WebSocket(browser.port, code, browser.cookie, b'{"type":"join"}', read, lambda: None)
    sockets.append((await loop.create_connection(lambda: socket, "127.0.0.1", browser.port))[1])
    return await racing
