"""One contender under measurement, and several taking turns."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractContextManager, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.contenders import CONTENDERS, Contender, Server, running
from benchmarks.generator.crowd import Crowd
from benchmarks.generator.load import Companion, measure
from benchmarks.results import Findings, Memory, Run, pooled
from benchmarks.run_text import line
from benchmarks.services import Postgres

ROOM_SIZE = 8


@dataclass(frozen=True)
class Options:
    sockets: int
    rate: float
    seconds: float
    turns: int
    output: Path
    profile: Path | None
    room_size: int
    crowds: list[int]


@dataclass
class Trial:
    """One scenario for one contender."""

    name: str
    options: Options
    postgres: Postgres
    found: Findings

    @property
    def contender(self) -> Contender:
        return CONTENDERS[self.name]

    @property
    def rate(self) -> float:
        return self.options.rate

    def say(self, text: str) -> None:
        print(f"{self.name:>16}  {text}", flush=True)

    def note(self, name: str, figure: float) -> None:
        self.found.figures[name] = figure
        self.say(f"{name}: {figure:,.2f}")

    def server(self) -> AbstractContextManager[Server]:
        return running(self.contender, self.postgres, self.options.output / f"{self.name}.log")

    @asynccontextmanager
    async def crowd(self, room_size: int = ROOM_SIZE) -> AsyncIterator[Crowd]:
        with self.server() as server:
            crowd = Crowd(server, room_size)
            try:
                await crowd.grow(self.options.sockets // 10)
                await self.grow(crowd, self.options.sockets)
                if self.contender.warm_up:
                    await measure(crowd, self.contender.warm_up * min(1, 25 / room_size), 2)
                yield crowd
            finally:
                crowd.leave()
                await server.http.aclose()

    async def grow(self, crowd: Crowd, sockets: int) -> None:
        few, before = len(crowd.racers), crowd.server.resident_bytes()
        await crowd.grow(sockets)
        many = len(crowd.racers)
        if crowd.room_size == ROOM_SIZE and many > few and all(each.sockets != many for each in self.found.memory):
            self.found.memory.append(Memory(many, (crowd.server.resident_bytes() - before) / 1024 / (many - few)))
            self.say(f"{many:,} sockets: {self.found.memory[-1].kib_per_socket:.1f} KiB each")

    async def run(self, label: str, crowd: Crowd, rate: float = 0, alongside: Companion | None = None) -> Run:
        self.found.runs[label] = run = await measure(crowd, rate or self.rate, self.options.seconds, alongside)
        self.say(f"{label}: {line(run)}")
        return run


async def in_turns(entrants: Sequence[tuple[Trial, str, Crowd]]) -> None:
    """A machine's speed drifts, so what is to be compared is measured alternately, with all its servers running."""
    windows: list[list[Run]] = [[] for _ in entrants]
    for _ in range(entrants[0][0].options.turns):
        for (trial, label, crowd), runs in zip(entrants, windows, strict=True):
            runs.append(await trial.run(label, crowd))
    for (trial, label, _crowd), runs in zip(entrants, windows, strict=True):
        trial.found.runs[label] = pooled(runs)
