import pytest

from game.broadcast.hub import Hub
from tests.support.local_server import results
from tests.support.players import RemotePlayer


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
