"""Racers who play round after round through the room socket."""

import asyncio
import random
import time
from collections import Counter, deque
from dataclasses import dataclass, field
from datetime import datetime

import msgspec

from benchmarks.generator.ledger import Ledger
from benchmarks.generator.schedule import ROWS
from benchmarks.generator.wire import WebSocket
from wordlists.builder.review import read_review
from wordlists.languages import languages

# No guess can win, so every game takes all its rows and a guess can be sent without waiting for the one before.
# These were dropped as answers, and the first release accepts them too.
_REVIEW = read_review(languages()["en"].folder / "review")
MISSES = sorted(languages()["en"].guesses(5).intersection(_REVIEW.verdicts["unlimited"]) - _REVIEW.kept("unlimited"))


class _Game(msgspec.Struct):
    id: str
    status: str


class _Board(msgspec.Struct):
    id: str
    rows: list[msgspec.Raw] = []


class _Frame(msgspec.Struct):
    type: str
    round: int | None = None
    racer: str = ""
    row: int | None = None
    code: str = ""
    you: str = ""
    host: str | None = None
    phase: str = ""
    starts_at: datetime | None = None
    game: _Game | None = None
    racers: msgspec.Raw = msgspec.Raw(b"[]")
    set: dict[str, msgspec.Raw] = {}


_frames, _boards = msgspec.json.Decoder(_Frame), msgspec.json.Decoder(list[_Board])


def _changed(state: _Frame, changes: _Frame) -> _Frame:
    """Of the racers, it keeps only those that changed."""
    given = _frames.decode(msgspec.json.encode({"type": "state", "racers": changes.racers} | changes.set))
    fields = {"racers", *changes.set} & set(_Frame.__struct_fields__)
    return msgspec.structs.replace(state, **{name: getattr(given, name) for name in fields})


@dataclass
class Play:
    """What all the rooms of a crowd share."""

    ledger: Ledger = field(default_factory=Ledger)
    # Rooms whose round has been started and not yet played, oldest first.
    ready: deque["Room"] = field(default_factory=deque)
    events: Counter[str] = field(default_factory=Counter)
    faults: Counter[str] = field(default_factory=Counter)
    # Each finished game's id, with its player's cookie.
    finished: dict[str, str] = field(default_factory=dict)
    words: random.Random = field(default_factory=lambda: random.Random(1))


class Room:
    def __init__(self, play: Play, code: str) -> None:
        self.play, self.code = play, code
        self.racers: list[Racer] = []
        self.host = ""
        self.round = 0
        self.starts_at = 0.0
        self.guesses = 0
        self._unaware: set[int] = set()

    @property
    def played_out(self) -> bool:
        return self.guesses == len(self.racers) * ROWS

    def start(self) -> None:
        self.round += 1
        self._unaware = set(range(len(self.racers)))
        host = next(racer for racer in self.racers if racer.id == self.host)
        host.socket.send(b'{"type":"start","round":%d}' % self.round)

    def guess(self, due: float, *, timed: bool) -> None:
        rows, place = divmod(self.guesses, len(self.racers))
        racer, word = self.racers[place], self.play.words.choice(MISSES)
        self.guesses += 1
        self.play.ledger.sent((racer.id, self.round, rows + 1), place, len(self.racers), due, timed=timed)
        racer.socket.send(b'{"type":"guess","round":%d,"word":"%b","row":%d}' % (self.round, word.encode(), rows + 1))

    def shown(self, racer: "Racer", state: _Frame) -> None:
        self.host = state.host or ""
        if state.round != self.round:
            return
        if state.phase == "results" and racer.id == self.host:
            self.play.events["ends"] += 1
            self.start()
        elif state.starts_at and racer.place in self._unaware:
            self._unaware.remove(racer.place)
            if not self._unaware:
                self.play.events["starts"] += 1
                self.starts_at, self.guesses = state.starts_at.timestamp(), 0
                self.play.ready.append(self)


class Racer:
    socket: WebSocket
    _state: _Frame

    def __init__(self, room: Room, place: int, port: int, cookie: str) -> None:
        self.room, self.place, self.port, self.cookie = room, place, port, cookie
        self.id = ""
        self._play = room.play
        self._arrival: asyncio.Future[bool] | None = None

    async def join(self, dialect: type[WebSocket]) -> bool:
        """True once the racer has the room's state, False if the server closed the socket first."""
        loop = asyncio.get_running_loop()
        arrival: asyncio.Future[bool] = loop.create_future()
        self._arrival = arrival
        greeting = b'{"type":"join","name":"Racer %d","role":"racer","changes":true}' % self.place
        socket = dialect(self.port, self.room.code, self.cookie, greeting, self._read, self._lost)
        try:
            _, self.socket = await loop.create_connection(lambda: socket, "127.0.0.1", self.port)
        except ConnectionError:
            return False
        return await arrival

    def _read(self, message: bytes) -> None:
        frame, now, play = _frames.decode(message), time.perf_counter(), self._play
        if frame.type == "row":
            play.ledger.seen((frame.racer, frame.round, frame.row), self.place, now)
        elif frame.type in ("state", "changes"):
            self._state = frame = frame if frame.type == "state" else _changed(self._state, frame)
            self.id = frame.you
            self._arrive(True)
            # A row may come inside a state instead, which is how the protocol repairs a gap.
            for board in _boards.decode(frame.racers) if play.ledger.outstanding else ():
                for row in range(len(board.rows)):
                    play.ledger.seen((board.id, frame.round, row + 1), self.place, now)
            if frame.game and frame.game.status != "playing" and frame.game.id not in play.finished:
                play.finished[frame.game.id] = self.cookie
                play.events["finishes"] += 1
            self.room.shown(self, frame)
        elif frame.type == "refused":
            play.faults[f"refused: {frame.code}"] += 1

    def _lost(self) -> None:
        self._play.faults["socket closed"] += 1
        self._arrive(False)

    def _arrive(self, joined: bool) -> None:
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(joined)
