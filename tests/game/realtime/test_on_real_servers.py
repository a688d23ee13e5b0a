import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.support.players import RemotePlayer, misses
from tests.support.sites import at_once


@pytest.fixture(params=["sqlite", "postgresql"])
def servers(request):
    return [request.getfixturevalue("server")] if request.param == "sqlite" else request.getfixturevalue("cluster")


pytestmark = pytest.mark.slow


def twenty_at_once(player, servers, act):
    """The same player in twenty tabs, spread over the servers."""
    tabs = [RemotePlayer(servers[number % len(servers)]) for number in range(20)]
    together = Barrier(len(tabs))

    def run(number):
        tabs[number].http.cookies = player.http.cookies
        together.wait()
        return act(tabs[number], number)

    with ThreadPoolExecutor(len(tabs)) as threads:
        return list(threads.map(run, range(len(tabs))))


def test_twenty_words_for_the_same_row_store_one_guess(servers):
    player = RemotePlayer(servers[0])
    game = player.open()
    words = misses(servers[0].answer(game["puzzle"]))
    responses = twenty_at_once(player, servers, lambda tab, number: tab.guess(game, words[number], 1))
    (accepted,) = [response.json() for response in responses if response.status_code == 200]
    assert [response.json().get("code") for response in responses].count("wrong_row") == 19
    assert player.reload(game)["rows"] == accepted["rows"]
    assert len(accepted["rows"]) == 1


def test_twenty_copies_of_a_request_have_one_effect(servers):
    player = RemotePlayer(servers[0])
    games = twenty_at_once(player, servers, lambda tab, _: tab.open(edition="daily-word", language="cs", mode="daily"))
    game = games[0]
    assert {each["id"] for each in games} == {game["id"]}
    word = misses(servers[0].answer(game["puzzle"]), "cs")[0]
    twenty_at_once(player, servers, lambda tab, _: tab.ok(tab.guess(game, word, 1)))
    hinted = twenty_at_once(player, servers, lambda tab, _: tab.ok(tab.hint(game, 1)))
    game = player.reload(game)
    assert [each["hints"] for each in hinted] == [game["hints"]] * 20
    assert (len(game["rows"]), len(game["hints"])) == (1, 1)


def test_a_room_guessing_at_once_sees_every_row_in_order_on_every_process(servers):
    players = [RemotePlayer(servers[number % len(servers)], f"Racer {number}") for number in range(8)]
    code = players[0].open_room()
    sockets = [player.join(code) for player in players]
    sockets[0].send("start")
    answer = servers[0].answer(sockets[0].wait_for_start()["game"]["puzzle"])

    def race(socket):
        socket.until(lambda state: state["round"] == 1)
        for row, word in enumerate([*misses(answer)[:4], answer], 1):
            socket.guess(word, row)
        return socket.until(lambda state: state["phase"] == "results")["racers"]

    with ThreadPoolExecutor(len(sockets)) as threads:
        endings = list(threads.map(race, sockets))
    assert endings == [endings[0]] * 8
    assert [len(racer["rows"]) for racer in endings[0]] == [5] * 8
    for socket in sockets:
        versions = [json.loads(text)["version"] for text in socket.received]
        assert versions == sorted(versions)
        socket.close()


def test_a_kick_closes_sockets_on_another_process(cluster):
    ada, bob = RemotePlayer(cluster[0]), RemotePlayer(cluster[1], "Bob")
    code = ada.open_room()
    host, kicked = ada.join(code), bob.join(code)
    host.send("kick", member=kicked.state["you"])
    assert kicked.close_code() == 4403
    host.close()


def test_a_guests_game_survives_a_restart(start_server):
    server = start_server()
    player = RemotePlayer(server)
    game = player.open(mode="daily")
    game = player.play(game, misses(server.answer(game["puzzle"]))[0])
    server.stop()
    server.start()
    assert player.open(mode="daily") == game


def test_players_who_ask_at_once_land_together_and_are_rated_once(servers):
    players = [RemotePlayer(servers[number % len(servers)]) for number in range(12)]
    game = {"edition": "daily-word", "language": "cs"}
    codes = at_once(lambda player: player.ok(player.post("/api/matches", **game))["code"], players * 2)
    assert (codes[:12], sorted(Counter(codes[:12]).values())) == (codes[12:], [6, 6])
    apart = "UPDATE game_seat SET sent_from = substr(CAST(id AS text), 1, 16) WHERE sent_from <> ''"
    servers[0].query(apart)

    def race(player):
        socket = player.join(codes[players.index(player)])
        solved = set()
        socket.wait_for_start()
        for _ in range(3):
            puzzle = socket.until(lambda state: state["game"]["puzzle"] not in solved)["game"]["puzzle"]
            socket.guess(servers[0].answer(puzzle), 1)
            solved.add(puzzle)
        moved = socket.until(lambda state: state["phase"] == "results")["ratings"][socket.state["you"]]
        socket.close()
        return {"rating": moved["rating"], "matches": 1, "provisional": True}

    shown = at_once(race, players)
    assert [each.ok(each.get("/api/rating?edition=daily-word&language=cs")) for each in players] == shown


def test_a_bots_rows_and_chat_reach_every_process_once(cluster):
    ada, bob = RemotePlayer(cluster[0]), RemotePlayer(cluster[1], "Bob")
    code = ada.open_room()
    sockets = [ada.join(code), bob.join(code)]
    sockets[0].send("add_bot", level="hard")
    sockets[0].send("start")
    for socket in sockets:
        socket.until(lambda state: state["round"] and state["racers"][2]["rows"])
        assert sum('"type":"row"' in text and '"row":1' in text for text in socket.received) <= 1
    sockets[0].send("say", text="hello")
    assert sockets[1].expect("said")["text"] == "hello"
    for socket in sockets:
        socket.close()
