"""One full room: what it sends its phones, and what it costs the other rooms."""

import asyncio
import itertools
import time
from datetime import datetime

import msgspec

from benchmarks.contenders import Server
from benchmarks.generator.crowd import until
from benchmarks.generator.rooms import MISSES
from benchmarks.generator.schedule import ROWS
from benchmarks.generator.web import Browser
from benchmarks.generator.wire import PhoneSocket
from benchmarks.trials import Trial

RACERS, WATCHERS = 100, 500
JOINS_A_SECOND, ROUND_SECONDS, DROPS, PATIENCE_SECONDS = 40, 20, 40, 120


class _Game(msgspec.Struct):
    id: str


class _Facts(msgspec.Struct):
    phase: str | None = None
    starts_at: datetime | None = None
    game: _Game | None = None
    set: "_Facts | None" = None


_facts = msgspec.json.Decoder(_Facts)


class Phone(Browser):
    """Joins as the pages do."""

    phase, game, starts_at, earlier_bytes = "", "", 0.0, 0
    socket: PhoneSocket

    @property
    def received_bytes(self) -> int:
        return self.earlier_bytes + self.socket.received_bytes

    async def join(self, code: str, role: str) -> None:
        greeting = b'{"type":"join","name":"Player %d","role":"%b","changes":true}' % (id(self) % 997, role.encode())
        self.phase, self.socket = "", PhoneSocket(self.port, code, self.cookie, greeting, self._read, lambda: None)
        await asyncio.get_running_loop().create_connection(lambda: self.socket, "127.0.0.1", self.port)

    async def take_hints(self) -> None:
        for number in (1, 2):
            await self.post(f"/api/games/{self.game}/hints", number=number)
            await asyncio.sleep(ROUND_SECONDS / 3)

    def drop(self) -> None:
        self.earlier_bytes = self.received_bytes
        self.socket.drop()
        self.close()

    def _read(self, message: bytes) -> None:
        if message.startswith((b'{"type":"state"', b'{"type":"changes"')):
            facts = _facts.decode(message)
            facts = facts.set or facts
            self.phase, self.game = facts.phase or self.phase, facts.game.id if facts.game else self.game
            self.starts_at = facts.starts_at.timestamp() if facts.starts_at else self.starts_at


class Hall:
    def __init__(self, server: Server) -> None:
        self.phones = [Phone(server.ports[0], server.new_guest()) for _ in range(RACERS + WATCHERS)]
        self.racers, self._server, self._code = self.phones[:RACERS], server, ""

    async def fill(self) -> float:
        """Gives the megabytes sent in all."""
        self._code = await self._server.open_room(self.phones[0].cookie)
        for number, phone in enumerate(self.phones):
            await phone.join(self._code, "racer" if number < RACERS else "spectator")
            await asyncio.sleep(1 / JOINS_A_SECOND)
        await self._all_reach("lobby")
        return sum(phone.received_bytes for phone in self.phones) / 1e6

    async def round(self, *, hints: bool, drops: bool) -> list[float]:
        """Gives the megabytes that each phone got. The last is the one that keeps dropping."""
        before = [phone.received_bytes for phone in self.phones]
        self.phones[0].socket.send(b'{"type":"start"}')
        await self._all_reach("racing")
        await asyncio.sleep(self.phones[0].starts_at - time.time() + 0.1)
        async with asyncio.TaskGroup() as group:
            group.create_task(self._keep_dropping(self.phones[-1], DROPS if drops else 0))
            for number, (row, phone) in enumerate(itertools.product(range(1, ROWS + 1), self.racers)):
                word = MISSES[number % len(MISSES)]
                phone.socket.send(b'{"type":"guess","word":"%b","row":%d}' % (word.encode(), row))
                if hints and row == 1:
                    group.create_task(phone.take_hints())
                await asyncio.sleep(ROUND_SECONDS / ROWS / RACERS)
        await self._all_reach("results")
        return [(phone.received_bytes - had) / 1e6 for phone, had in zip(self.phones, before, strict=True)]

    async def clap(self) -> None:
        """Everyone at once, every two seconds."""
        while True:
            for phone in self.phones:
                phone.socket.send('{"type":"react","emoji":"👏"}'.encode())
            await asyncio.sleep(2)

    async def _keep_dropping(self, phone: Phone, times: int) -> None:
        for _ in range(times):
            phone.drop()
            await asyncio.sleep(ROUND_SECONDS / DROPS / 2)
            await phone.join(self._code, "spectator")
            await asyncio.sleep(ROUND_SECONDS / DROPS / 2)

    async def _all_reach(self, phase: str) -> None:
        if not await until(lambda: all(phone.phase == phase for phone in self.phones), PATIENCE_SECONDS):
            raise RuntimeError(f"{sum(phone.phase != phase for phone in self.phones)} phones never saw {phase}")
        await asyncio.sleep(1)


async def hall(trial: Trial) -> None:
    """A room of 100 racers and 500 spectators: filling it, a round with hints, one with a bad line, and applause."""
    async with trial.crowd() as crowd:
        room = Hall(crowd.server)
        trial.note("MB to fill a hall", await room.fill())
        trial.note("MB a phone in a round with hints", max(await room.round(hints=True, drops=False)))
        *others, dropping = await room.round(hints=False, drops=True)
        trial.note("MB a phone while one keeps dropping", max(others))
        trial.note(f"MB for the phone that drops {DROPS} times", dropping)
        for label, alongside in (("in silence", None), ("in applause", room.clap)):
            await trial.run(label, crowd, alongside=alongside)
        for phone in room.phones:
            phone.drop()
