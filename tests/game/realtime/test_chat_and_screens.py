import json

import pytest

from tests.support.local_server import results
from tests.support.players import RemotePlayer, misses
from tests.support.talking import heard, say, screen


def letters_in(socket):
    frames = list(map(json.loads, socket.received))
    rows = [row for frame in frames for each in frame.get("racers", []) for row in each["rows"]]
    return {each.get(field) for each in frames + rows for field in ("word", "answer", "game")} - {None}


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("<b>hi</b>  there\n", "<b>hi</b> there"),
        ("you BITCH! Scunthorpe", "you *****! Scunthorpe"),
        ("bi\u200btch \u202eevil", "***** evil"),
        ("👨\u200d👩\u200d👧" + "é" * 195, "👨\u200d👩\u200d👧" + "é" * 195),
    ],
    ids=["text stays text", "blocked words", "invisible characters", "200 characters"],
)
def test_what_is_said_reaches_the_room(party, typed, shown):
    ada, bob = party("Ada", "Bob").sockets
    ada.send("say", text=typed)
    assert bob.expect("said") == {"type": "said", "member": ada.id, "text": shown}


def test_a_room_masks_its_own_language_and_english_but_no_word_of_its_own(party):
    [ada] = party("Ada", edition="daily-word", language="cs").sockets
    assert say(ada, "kurva, fuck, fagot") == "*****, ****, fagot"


def test_chat_has_limits_of_its_own_and_the_host_can_turn_it_off_in_mid_round(party, settings):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    assert [ada.refusal("say", text=text) for text in (" ", "a" * 201)] == ["invalid"] * 2
    answer = room.start()
    settings.RATE_LIMITS = True
    for _ in range(5):
        say(bob, "hello")
    assert bob.refusal("say", text="hello") == "too_many"
    bob.guess(answer, 1)
    ada.send("configure", settings={"chat": False})
    assert ada.refusal("say", text="hello") == "room_rules"


def test_whoever_may_see_the_letters_is_heard_only_by_others_who_may(party):
    room = party("Ada", "Bob", "Cy")
    (ada, bob, cy), watcher = room.sockets[:3], room.seat("Dee", "spectator")
    answer = room.start()
    tv = screen(room, ada.player)
    tv.expect("state")
    bob.guess(answer, 1)
    ada.player.play(ada.state["game"], answer)
    say(ada, answer)
    say(cy, "no idea")
    cy.guess(answer, 1)
    say(bob, "well done")
    assert heard(bob) == [answer, "no idea", "well done"]
    assert heard(cy) == heard(watcher) == heard(tv) == ["no idea", "well done"]


def test_a_sprinter_is_heard_only_by_those_who_have_got_as_far(party):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    ada.guess(room.start(format="sprint"), 1)
    say(ada, "ahead")
    say(bob, "behind")
    assert (heard(ada), heard(bob)) == (["ahead", "behind"], ["behind"])


def test_a_screen_takes_no_seat_and_shows_letters_only_when_the_round_has_ended(party):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    tv, hosts = screen(room), screen(room, ada.player)
    assert [member["name"] for member in tv.expect("state")["members"]] == ["Ada", "Bob"]
    answer = room.start()
    assert tv.refusal("guess", word=answer, row=1) == hosts.refusal("guess", word=answer, row=1) == "not_racing"
    assert (tv.refusal("end"), tv.refusal("say", text="hi")) == ("not_host", "invalid")
    ada.guess(answer, 1)
    bob.guess(misses(answer)[0], 1)
    assert [len(each["rows"]) for each in hosts.current()["racers"]] == [
        len(each["rows"]) for each in tv.current()["racers"]
    ]
    assert letters_in(tv) == letters_in(hosts) == set()
    hosts.send("end")
    assert results(tv)["answer"] == results(hosts)["answer"] == answer
    cut_off = screen(room, bob.player)
    assert (results(cut_off)["answer"], letters_in(cut_off)) == (None, set())


def test_a_screen_never_shows_a_current_daily(party):
    room = party("Ada", mode="daily")
    [ada] = room.sockets
    hosts = screen(room, ada.player)
    ada.guess(room.start(), 1)
    assert (results(hosts)["racers"][0]["rank"], letters_in(hosts)) == (1, set())


def test_a_host_can_run_the_room_from_a_screen_without_a_name(party, local_server, clock):
    room = party("Unused")
    teacher = RemotePlayer(local_server)
    room.code, room.sockets = teacher.open_room(), []
    tv = screen(room, teacher)
    tv.expect("state")
    pupil = room.seat("Pupil")
    clock.shift(120)
    room.start()
    assert (pupil.state["host"], [each["name"] for each in pupil.state["members"]]) == (tv.state["you"], ["Pupil"])


def test_a_locked_room_admits_no_new_screen_but_the_hosts_and_a_screen_is_no_way_in(party, local_server):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    early = RemotePlayer(local_server)
    screen(room, early).expect("state")
    ada.send("lock", locked=True)
    ada.until(lambda state: state["locked"])
    assert screen(room).close_code() == screen(room, bob.player).close_code() == 4403
    assert screen(room, ada.player).expect("state")["locked"] is screen(room, early).expect("state")["locked"]
    sneaking = early.connect(room.code)
    sneaking.send("join", name="Eve")
    assert sneaking.close_code() == 4403
