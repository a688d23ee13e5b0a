import threading

import pytest

from game.models import Room
from game.realtime.broadcast.hub import Hub
from game.rooms import presence
from game.rounds import lineups, starting
from tests.support.local_server import results
from tests.support.players import RemotePlayer
from tests.support.waiting import DEADLINE, wait_for


def is_watched(code):
    return code in [record.room.code for record in Hub.running.rooms_with_deadlines()]


@pytest.mark.parametrize(("time_limit", "bots", "watched"), [(0, 0, False), (60, 0, True), (0, 1, True)])
def test_the_clock_is_watched_only_while_a_round_has_a_limit_or_bots(party, time_limit, bots, watched):
    room = party("Ada")
    [ada] = room.sockets
    for _ in range(bots):
        ada.send("add_bot", level="easy")
    assert len(ada.current()["members"]) == 1 + bots
    assert not is_watched(room.code)
    room.start(time_limit=time_limit)
    assert is_watched(room.code) == watched
    ada.send("end")
    results(ada)
    assert not is_watched(room.code)


def test_the_clock_is_watched_for_a_match_that_is_about_to_start(local_server):
    player = RemotePlayer(local_server, "Ada")
    code = player.ok(player.post("/api/matches", edition="unlimited"))["code"]
    socket = player.join(code)
    try:
        assert is_watched(code)
    finally:
        socket.close()


@pytest.mark.parametrize(("module", "step"), [(starting, "draw_up"), (presence, "settle")])
def test_a_room_that_fails_is_logged_and_stops_no_other(party, clock, monkeypatch, caplog, module, step):
    broken, sound = party("Ada"), party("Bob")
    for room in (broken, sound):
        room.start(time_limit=60, rounds=2, auto_next=5)
    work = getattr(module, step)

    def fail_in_one_room(room, *arguments):
        if room.code == broken.code:
            raise ValueError("damaged")
        return work(room, *arguments)

    monkeypatch.setattr(module, step, fail_in_one_room)
    clock.shift(60)
    results(sound.sockets[0])
    clock.shift(5)
    assert sound.sockets[0].until(lambda state: state["round"] == 2)
    wait_for(lambda: f"failed in room {Room.objects.get(code=broken.code).id}" in caplog.text, "the log")


def test_a_room_whose_bots_take_long_to_plan_keeps_no_other_from_starting(party, clock, monkeypatch):
    slow, quick = party("Ada"), party("Bob")
    slow.sockets[0].send("add_bot", level="easy")
    for room in (slow, quick):
        room.start(rounds=2, auto_next=60)
        room.sockets[0].send("end")
        results(room.sockets[0])
    plan, other_has_started = lineups.plan, threading.Event()
    monkeypatch.setattr(lineups, "plan", lambda *arguments: other_has_started.wait(2 * DEADLINE) and plan(*arguments))
    clock.shift(60)
    assert quick.sockets[0].until(lambda state: state["round"] == 2)
    other_has_started.set()
    assert slow.sockets[0].until(lambda state: state["round"] == 2)
