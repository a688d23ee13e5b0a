from datetime import UTC, datetime, timedelta

from tests.support.accounts import sign_up
from tests.support.players import RemotePlayer
from tests.support.waiting import wait_for


def test_a_running_server_cleans_up_by_itself(start_server):
    server = start_server(clock=datetime.now(UTC))
    sign_up(player := RemotePlayer(server))
    player.open_room()
    server.move_clock(datetime.now(UTC) + timedelta(days=366))
    left = "SELECT (SELECT count(*) FROM game_room) + (SELECT count(*) FROM django_session)"
    wait_for(lambda: server.query(left) == [(0,)], "the room and the session to go")


def test_a_guess_refused_on_a_socket_is_counted_once_and_stored_by_itself(start_server):
    server = start_server()
    player = RemotePlayer(server)
    socket = player.join(player.open_room())
    socket.send("start")
    socket.wait_for_start()
    assert socket.refusal("guess", word="blorp", row=1) == "not_a_word"
    counted = wait_for(lambda: server.query("SELECT word, times FROM game_refusedguess"), "the tally to be stored")
    assert counted == [("blorp", 1)]
