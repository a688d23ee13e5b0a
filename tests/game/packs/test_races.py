from itertools import islice, product

import pytest

from tests.support.accounts import submit
from tests.support.local_server import racer, results
from tests.support.players import RemotePlayer

WORDS = ["cell", "golgi", "krebs", "chlorophyll", *(f"zzz{letter}" for letter in "abcdefgh")]


@pytest.fixture
def teacher(local_server):
    return RemotePlayer(local_server, "Teacher")


def test_a_rooms_series_is_the_packs_words_in_order_and_then_fresh_ones(party, teacher):
    pack = teacher.pack(*(f"{word}:Clue {place}" for place, word in enumerate(WORDS)))
    room = party("Ada", pack=pack)
    ada, watcher = room.sockets[0], room.seat("Wes", "spectator", changes=True)
    assert (ada.state["legs"], ada.state["clue"]) == (12, None)
    for place, word in enumerate(WORDS):
        assert room.start() == word
        assert [each.state["clue"] for each in (ada, watcher)] == [f"Clue {place}"] * 2
        assert (ada.state["leg"], ada.state["legs"], watcher.state["answer"]) == (place + 1, 12, None)
        if word == "golgi":
            assert ada.refusal("guess", word="qqqqq", row=1) == "not_a_word"
            ada.guess("krebs", 1)
        ada.guess(word, 1 + (word == "golgi"))
        assert results(ada)["series_over"] == (word == WORDS[-1])
    assert pack not in str(ada.state)
    assert len(teacher.ok(teacher.get(f"/api/packs/{pack}/results"))["players"][0]["games"]) == 12
    assert ada.player.get(f"{ada.state['results']}/analysis").status_code == 404
    room.start()
    assert (ada.state["game"]["kind"], ada.state["legs"], ada.state["clue"]) == ("free", 1, None)


def test_the_owner_is_never_ranked(party, teacher):
    room = party("Ada", pack=teacher.pack("cell"))
    ada, owner = room.sockets[0], room.seat(teacher)
    room.start()
    owner.guess("cell", 1)
    ada.guess("cell", 1)
    assert [racer(results(ada), name)["rank"] for name in ("Ada", "Teacher")] == [1, None]


def test_what_does_not_suit_a_pack_is_refused(party, teacher):
    pack = teacher.pack("cell", "atom")
    for choice in ({"pack": pack}, {"puzzle": teacher.open(pack=pack)["puzzle"]}):
        [ada] = party("Ada", **choice).sockets
        assert ada.refusal("add_bot", level="easy") == "room_rules"
        for settings in ({"format": "sprint"}, {"rounds": 5}, {"mode": "daily"}, {"edition": "daily-word"}):
            assert ada.refusal("configure", settings=settings) == "room_rules"


def test_a_knockout_that_ends_early_leaves_the_rest_to_the_next_series(party, teacher):
    room = party("Ada", "Ben", pack=teacher.pack("cell", "atom", "gene"))
    ada, ben = room.sockets
    room.start(format="knockout")
    ada.guess("cell", 1)
    ben.guess("call", 1)
    ada.send("end")
    assert (results(ada)["legs"], ada.state["series_over"]) == (3, True)
    assert (room.start(format="teams"), ada.state["leg"], ada.state["legs"]) == ("atom", 1, 2)


def test_an_edit_does_not_reach_a_room_and_a_deletion_ends_its_series(party, teacher):
    pack = teacher.pack("cell", "atom", "gene")
    room = party("Ada", pack=pack)
    [ada] = room.sockets
    assert submit(teacher, f"/packs/{pack}/edit/", title="Other", word="acid").status_code == 302
    assert room.start() == "cell"
    ada.guess("cell", 1)
    results(ada)
    submit(teacher, f"/packs/{pack}/delete/")
    assert ada.until(lambda state: state["series_over"])["settings"]["mode"] == "free"
    assert len(room.start()) == 5


def test_results_tell_what_happened_in_the_round(party, teacher):
    pack = teacher.pack("tundra:Cold as the tundra", "taiga")
    room = party("Ada", "Sam", "Sam", pack=pack)
    ada, sam, idle = room.sockets
    room.start()
    assert (ada.state["clue"], ada.state["term"]) == ("Cold as the ____", "______")
    ada.guess("tundra", 1)
    sam.guess("forest", 1)
    ada.send("end")
    for pupil in (sam, idle):
        results(pupil)
    sam.player.play(sam.player.open(pack=pack), "tundra")
    ada.player.call("PATCH", "/api/me", {"name": "Batman"})

    players = teacher.ok(teacher.get(f"/api/packs/{pack}/results"))["players"]
    assert [(each["name"], each["solved"]) for each in players] == [("Ada", 1), ("Sam", 0), ("Sam 2", 0)]
    games = [(game["status"], game["cut_off"], len(game["rows"])) for each in players for game in each["games"]]
    assert games == [("won", False, 1), ("lost", True, 1), ("lost", True, 0)]
    assert ">1/3<" in teacher.get(f"/packs/{pack}/").text
    assert "Sam,tundra,lost,1,0,forest,Not solved in the round," in teacher.get(f"/api/packs/{pack}/results.csv").text
    assert "3 players" in teacher.get("/puzzles/").text

    ada.send("rename", member=sam.state["you"])
    ada.until(lambda state: "Sam" not in [member["name"] for member in state["members"]])
    assert "Sam" not in [each["name"] for each in teacher.ok(teacher.get(f"/api/packs/{pack}/results"))["players"]]


def test_a_room_races_a_pack_in_another_language_and_goes_on_to_fresh_words(party, teacher):
    room = party("Ada", "Ben", pack=teacher.pack("żółty", language="other"))
    room.start(hints=False)
    for socket in room.sockets:
        socket.guess("żółty", 1)
    state = results(room.sockets[0])
    assert [teacher.get(state[page]).status_code for page in ("results", "series")] == [200, 200]
    assert room.start().isascii()


def test_the_api_takes_the_largest_pack(teacher):
    words = ["zq" + "".join(letters) for letters in islice(product("bcdfghjk", repeat=3), 200)]
    teacher.pack(*(f"{word}:{'ľščťžýáíé ' * 20}" for word in words), language="sk")
