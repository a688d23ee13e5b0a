import asyncio
import json
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime

import pytest
from websockets.asyncio.server import broadcast, serve
from websockets.exceptions import ConnectionClosed

from benchmarks.contenders import Contender, Server
from benchmarks.generator import load
from benchmarks.generator.crowd import Crowd
from benchmarks.generator.ledger import Ledger, percentile
from benchmarks.generator.schedule import Schedule
from benchmarks.generator.wire import WebSocket


@pytest.mark.parametrize(
    ("rate", "room_size", "rooms"), [(500, 8, 1250), (150, 2, 500), (150, 100, 10), (50, 8, 125), (5000, 8, 125)]
)
def test_a_window_is_full_and_holds_the_steady_share_of_round_ends(rate, room_size, rooms):
    schedule = Schedule.plan(rate, 8, room_size, rooms)
    played, ends = Counter(), 0
    for slot in range(schedule.window.stop):
        if (lane := schedule.lane(slot)) is not None:
            played[lane] += 1
            ends += slot in schedule.window and played[lane] % (room_size * 6) == 0
        assert lane is not None or slot not in schedule.window
    assert ends == pytest.approx(len(schedule.window) / (room_size * 6), abs=1)
    assert schedule.due(schedule.window.stop) - schedule.due(schedule.window.start) == pytest.approx(8, rel=0.1)


def test_latency_runs_from_when_a_guess_was_due_to_its_last_rival():
    ledger = Ledger()
    ledger.sent("row", guesser=0, viewers=3, due=10, timed=True)
    for viewer, now in [(1, 11), (1, 12), (2, 13)]:
        ledger.seen("row", viewer, now)
    assert (ledger.latencies, ledger.outstanding, ledger.delivered) == ([3], 1, 0)
    ledger.seen("row", 0, 19)
    assert (ledger.latencies, ledger.outstanding, ledger.delivered) == ([3], 0, 1)


def test_percentiles_are_by_nearest_rank():
    assert [percentile(range(200, 0, -1), percent) for percent in (50, 99)] == [100, 198]
    assert percentile([1, 1, 900], 99) == 900


@pytest.mark.parametrize("piece", [1, 7, 100_000])
def test_frames_are_read_however_the_stream_is_cut(piece):
    class Transport:
        write = is_closing = staticmethod(lambda *_: None)

    heard = []
    socket = WebSocket(1, "code", "", b"", heard.append, None)
    socket.connection_made(Transport())
    stream = b"HTTP/1.1 101 OK\r\n\r\n\x81\x01a\x81\x7e\x01\x00" + b"b" * 256 + b"\x81\x7f" + (3).to_bytes(8) + b"ccc"
    for at in range(0, len(stream), piece):
        socket.data_received(stream[at : at + piece])
    assert heard == [b"a", b"b" * 256, b"ccc"]


async def play_against_a_relay(withheld):
    """One room of two, on a server that keeps the row (round, racer, row) from that racer's rival."""
    sockets, guesses = [], Counter()

    def show(round, phase):
        state = {"type": "state", "round": round, "phase": phase, "host": "0", "starts_at": str(datetime.now(UTC))}
        for place, socket in enumerate(sockets):
            broadcast([socket], json.dumps(state | {"you": str(place)}))

    async def relay(socket):
        sockets.append(socket)
        racer = str(sockets.index(socket))
        with suppress(ConnectionClosed):
            async for frame in socket:
                command = json.loads(frame)
                round = command.get("round", 0)
                if command["type"] != "guess":
                    show(round, "racing" if round else "lobby")
                    continue
                viewers = [socket] if (round, racer, command["row"]) == withheld else sockets
                broadcast(viewers, json.dumps(command | {"type": "row", "racer": racer}))
                guesses[round] += 1
                if guesses[round] == 12:
                    show(round, "results")

    async with serve(relay, "127.0.0.1", 0) as listener:
        crowd = Crowd(
            Server(
                Contender("A server that misbehaves", (), is_wordrace=False),
                ports=[listener.sockets[0].getsockname()[1]],
            ),
            room_size=2,
        )
        await crowd.grow(2)
        try:
            return await load.measure(crowd, rate=100, seconds=0.1)
        finally:
            crowd.leave()


def test_a_server_that_delivers_every_row_loses_none():
    run = asyncio.run(play_against_a_relay(withheld=None))
    assert (run.lost, run.faults) == (0, {})


def test_one_row_kept_from_one_viewer_fails_the_run(monkeypatch):
    monkeypatch.setattr(load, "SILENCE_SECONDS", 1)
    run = asyncio.run(play_against_a_relay(withheld=(1, "1", 5)))
    assert (run.lost, run.held) == (1, False)
