"""Nothing that is typed by someone who may see a word's letters reaches anyone who is still on it."""

import pytest

from tests.support.local_server import results
from tests.support.players import RemotePlayer, misses
from tests.support.talking import heard, say, screen


def names(socket):
    return [each["name"] for each in socket.current()["members"]]


def was_told(socket, word):
    socket.current()
    return word.upper() in "".join(socket.received)


@pytest.mark.parametrize("crowd", [0, 14], ids=["whole states", "changes"])
def test_a_finishers_new_name_waits_until_each_viewer_has_the_word(party, crowd):
    room = party("Ada", "Bob")
    (ada, bob), cy = room.sockets[:2], room.seat("Cy", changes=True)
    for number in range(crowd):
        room.seat(f"Fan {number}", "spectator")
    answer = room.start()
    tv = screen(room)
    bob.guess(answer, 1)
    for name in ("Bobby", answer.upper()):
        bob.send("join", name=name)
    bob.send("react", emoji="🔥")
    assert names(bob)[:3] == ["Ada", answer.upper(), "Cy"]
    assert names(ada)[:3] == names(cy)[:3] == names(tv)[:3] == ["Ada", "Bob", "Cy"]
    ada.guess(answer, 1)
    assert names(ada)[1] == answer.upper()
    ada.send("end")
    results(cy)
    assert not was_told(cy, answer)
    room.sockets.remove(tv)
    room.start()
    assert names(cy)[1] == cy.state["racers"][1]["name"] == answer.upper()


def test_a_racer_who_is_still_guessing_can_change_their_name_at_once(party):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    room.start()
    bob.send("join", name="Bobby")
    assert names(bob) == names(ada) == ["Ada", "Bobby"]


@pytest.mark.parametrize("as_screen", [False, True], ids=["straight back", "by way of a big screen"])
def test_leaving_and_coming_back_is_no_way_round(party, as_screen):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    answer = room.start()
    bob.guess(answer, 1)
    bob.send("leave")
    bob.close_code()
    if as_screen:
        screen(room, bob.player).expect("state")
    bob.player.name = answer.upper()
    back = room.seat(bob.player)
    assert names(ada) == ["Ada", "Bob"]
    back.send("leave")
    ada.until(lambda state: state["departed"])
    assert not was_told(ada, answer)


def test_a_latecomer_who_has_played_the_daily_brings_no_name_in(party, local_server):
    room = party("Ada", mode="daily")
    [ada] = room.sockets
    answer = room.start()
    late = RemotePlayer(local_server, answer.upper())
    late.play(late.open(mode="daily"), answer)
    room.seat(late)
    assert (len(names(ada)), was_told(ada, answer)) == (2, False)


def test_a_stand_ins_renaming_does_not_bring_a_held_name_out(party):
    room = party("Teacher", "Ada", "Bob")
    teacher, ada, bob = room.sockets
    answer = room.start()
    bob.guess(answer, 1)
    bob.send("join", name=answer.upper())
    bob.current()
    teacher.send("leave")
    ada.until(lambda state: state["stand_in"])
    ada.send("rename", member=bob.id)
    ada.current()
    room.seat(teacher.player)
    assert ("Bob" in names(ada), was_told(ada, answer)) == (True, False)


def test_a_cut_off_racer_gets_no_chat_or_name_from_those_who_know_until_they_finish(party):
    room = party("Ada", "Bob", "Cy")
    (ada, bob, cy), watcher = room.sockets[:3], room.seat("Dee", "spectator")
    answer = room.start()
    ada.guess(answer, 1)
    ada.send("end")
    assert [results(each)["shielded"] for each in room.sockets] == [False, True, True, False]
    watcher.send("join", name=answer.upper())
    say(ada, answer.upper())
    say(watcher, answer.upper())
    say(cy, "so close")
    assert (heard(bob), was_told(bob, answer), len(heard(ada))) == (["so close"], False, 3)
    bob.guess(answer, 1)
    bob.until(lambda state: not state["shielded"])
    say(ada, "well done")
    assert (heard(bob), heard(cy)) == (["so close", "well done"], ["so close"])


def test_a_sprinters_new_name_does_not_come_out_on_their_next_board(party):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    bob.guess(first := room.start(format="sprint"), 1)
    bob.send("join", name=first.upper())
    bob.guess(room.server.answer(bob.current()["game"]["puzzle"]), 1)
    assert (ada.current()["racers"][1]["board"], was_told(ada, first)) == (3, False)
    ada.guess(first, 1)
    assert names(ada) == ["Ada", first.upper()]


def test_after_a_sprint_only_a_begun_word_is_guarded(party):
    room = party("Ada", "Bob", "Cy")
    (ada, bob, cy), watcher = room.sockets[:3], room.seat("Dee", "spectator")
    answer = room.start(format="sprint")
    ada.guess(answer, 1)
    bob.guess(misses(answer)[0], 1)
    ada.send("end")
    list(map(results, room.sockets))
    say(ada, answer)
    assert (heard(bob), heard(cy), heard(watcher)) == ([], [answer], [answer])
