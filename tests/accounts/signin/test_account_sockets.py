"""On two processes and PostgreSQL: forms go to the first, and sockets to the second."""

from concurrent.futures import ThreadPoolExecutor

from game.realtime.broadcast.outbox import RECONNECT
from tests.support.accounts import (
    PASSWORD,
    accepted,
    delete_account,
    download,
    new_name,
    sign_in,
    sign_out,
    sign_up,
    submit,
    try_sign_in,
)
from tests.support.players import RemotePlayer, Socket, misses


def two_devices(server):
    phone, laptop, name = RemotePlayer(server), RemotePlayer(server), new_name()
    sign_up(phone, name)
    sign_in(laptop, name)
    return phone, laptop


def test_a_race_goes_on_through_signing_up_and_then_on_another_device(cluster):
    phone, rival, name = RemotePlayer(cluster[0]), RemotePlayer(cluster[0], "Bob"), new_name()
    code = phone.open_room()
    socket, watching = phone.join(code, server=cluster[1]), rival.join(code)
    socket.send("start", round=1)
    state = socket.wait_for_start()
    answer = cluster[0].answer(state["game"]["puzzle"])
    socket.guess(misses(answer)[0], 1)
    sign_up(phone, name)
    socket.guess(misses(answer)[1], 2)

    laptop = RemotePlayer(cluster[0])
    sign_in(laptop, name)
    moved = laptop.join(code)
    assert (moved.state["you"], moved.state["game"]["id"]) == (state["you"], state["game"]["id"])
    moved.guess(answer, 3)
    seen = watching.until(lambda state: state["racers"] and state["racers"][0]["status"] == "won")
    assert [row["word"] for row in seen["racers"][0]["rows"]] == [None] * 3

    delete_account(laptop)
    assert (socket.close_code(), moved.close_code()) == (RECONNECT, RECONNECT)
    seen = watching.until(lambda state: state["host"] == state["you"])
    assert [racer["name"] for racer in seen["racers"]] == ["—", "Bob"]
    watching.close()


def test_signing_out_ends_that_sessions_sockets_and_no_other_session(cluster):
    phone, laptop = two_devices(cluster[0])
    code, old_cookie = phone.open_room(), f"sessionid={phone.http.cookies['sessionid']}"
    socket = phone.join(code, server=cluster[1])
    sign_out(phone)
    assert socket.close_code() == RECONNECT
    replayed = Socket(cluster[1].url, code, {"Cookie": old_cookie})
    replayed.send("join", name="Ada", role="racer")
    assert replayed.close_code() == 4401
    still_in = laptop.join(code)
    assert still_in.state["you"] == socket.state["you"]
    still_in.close()


def test_a_new_password_ends_the_sockets_of_other_devices(cluster):
    phone, laptop = two_devices(cluster[0])
    code = phone.open_room()
    socket = phone.join(code, server=cluster[1])
    accepted(submit(laptop, "/accounts/password/change/", oldpassword=PASSWORD, password1="a quite different one"))
    assert socket.close_code() == RECONNECT
    as_guest = phone.join(code)
    assert as_guest.state["you"] != socket.state["you"]
    as_guest.close()


def test_merges_at_once_keep_every_game_and_count_one(cluster):
    owner, name = RemotePlayer(cluster[0]), new_name()
    sign_up(owner, name)
    guests, games = [RemotePlayer(server) for server in cluster], []
    for guest in guests:
        game = guest.open(mode="daily")
        games.append(guest.play(game, cluster[0].answer(game["puzzle"]))["id"])
        accepted(try_sign_in(guest, name))
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda guest: submit(guest, "/account/keep/", keep="yes"), guests * 2))
    assert [answer.status_code for answer in answers] == [302] * 4
    kept = download(owner)["games"]
    assert [game["id"] for game in kept] == games
    assert sorted(game["counts"] for game in kept) == [False, True]
