from uuid import uuid4

import pytest

from accounts.models import Player
from game.models import Connection, Room, Seat
from game.rooms.joining import Arrival, join
from tests.support.local_server import racer, results
from tests.support.players import RemotePlayer, misses


def member(state, name):
    return next(each for each in state["members"] if each["name"] == name)


def drop(leaver, witness):
    leaver.close()
    witness.until(lambda state: any(each["id"] == leaver.id and not each["connected"] for each in state["members"]))


def test_two_tabs_are_one_racer_and_a_reload_brings_everything_back(party):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    word = misses(room.start())[0]
    tab = room.seat(ada.player)
    ada.guess(word, 1)
    assert tab.expect("row", racer=ada.id)["word"] == word
    tab.close()
    drop(ada, bob)
    back = room.seat(ada.player)
    assert (back.id, len(back.state["racers"]), back.state["game"]["rows"][0]["word"]) == (ada.id, 2, word)
    assert member(back.state, "Ada")["connected"]


def test_a_racer_who_has_left_holds_up_the_results_for_a_minute_only(party, clock):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    ada.guess(room.start(), 1)
    drop(bob, ada)
    clock.shift(40)
    assert ada.sync()["phase"] == "racing"
    clock.shift(20)
    assert racer(results(ada), "Bob")["status"] == "did_not_finish"


def test_one_who_leaves_on_purpose_is_not_waited_for(party):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    bob.guess(room.start(), 1)
    ada.send("leave")
    assert results(bob)["host"] == bob.id


def test_a_time_limit_ends_the_round_even_across_a_restart(party, local_server, clock):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    answer = room.start(time_limit=30)
    ada.guess(answer, 1)
    local_server.stop()
    clock.shift(31)
    local_server.start()
    assert bob.player.play(bob.state["game"], answer)["status"] == "won"
    state = results(room.seat(ada.player))
    assert [(each["status"], each["rank"]) for each in state["racers"]] == [("won", 1), ("did_not_finish", None)]


def test_an_absent_host_is_replaced_by_the_longest_present_racer_and_the_creator_gets_it_back(party, clock):
    room = party("Ada")
    ada, tv, bob, _ = room.sockets[0], room.seat("TV", "spectator"), room.seat("Bob"), room.seat("Cy")
    drop(ada, tv)
    clock.shift(40)
    assert tv.sync()["host"] == ada.id
    clock.shift(20)
    assert tv.until(lambda state: state["host"] != ada.id)["host"] == bob.id
    assert bob.refusal("kick", member=ada.id) == "room_rules"
    assert room.seat(ada.player).state["host"] == ada.id


def test_a_creator_who_handed_over_does_not_get_it_back(party):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    ada.send("hand_over", member=bob.id)
    bob.until(lambda state: state["host"] == bob.id)
    assert room.seat(ada.player).state["host"] == bob.id


def test_the_host_may_be_a_spectator_but_someone_has_to_race(party):
    room = party("Ada")
    ada = room.sockets[0]
    ada.send("join", role="spectator")
    assert ada.refusal("start") == "room_rules"
    room.seat("Bob")
    room.start()
    assert (ada.state["host"], [each["name"] for each in ada.state["racers"]]) == (ada.id, ["Bob"])


@pytest.mark.parametrize("command", ["start", "end", "configure", "lock", "kick", "hand_over"])
def test_only_the_host_commands(party, command):
    ada, bob = party("Ada", "Bob").sockets
    assert bob.refusal(command, settings={}, locked=True, member=ada.id) == "not_host"


def test_a_kicked_player_is_shut_out_and_not_waited_for(party):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    tab = room.seat(bob.player)
    ada.guess(room.start(), 1)
    ada.send("kick", member=bob.id)
    assert bob.close_code() == tab.close_code() == 4403
    assert [each["name"] for each in results(ada)["racers"]] == ["Ada"]
    again = bob.player.connect(room.code)
    again.send("join", name="Not Bob", role="spectator")
    assert again.close_code() == 4403


def test_a_locked_room_lets_only_its_members_back_in(party, local_server):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    ada.send("lock", locked=True)
    ada.until(lambda state: state["locked"])
    stranger = RemotePlayer(local_server).connect(room.code)
    stranger.send("join", name="Cy")
    assert stranger.close_code() == 4403
    assert room.seat(bob.player).id == bob.id


def test_a_latecomer_watches_and_races_in_the_next_round(party):
    room = party("Ada")
    answer = room.start()
    late = room.seat("Late")
    assert (late.state["game"], len(late.state["racers"])) == (None, 1)
    assert late.refusal("guess", word=answer, row=1) == "not_racing"
    room.sockets[0].guess(answer, 1)
    results(late)
    assert late.guess(room.start(), 1)["status"] == "won"


def test_a_room_holds_100_racers_and_500_spectators(party, local_server):
    room = party("Ada")
    stored = Room.objects.get(code=room.code)
    roles = ["racer"] * 98 + ["spectator"] * 499
    players = Player.objects.bulk_create(Player() for _ in roles)
    Seat.objects.bulk_create(
        Seat(room=stored, player=p, role=r, name="Extra") for p, r in zip(players, roles, strict=True)
    )
    for role in ("racer", "spectator"):
        room.seat("Last", role)
        next_one = RemotePlayer(local_server).connect(room.code)
        next_one.send("join", name="Next", role=role)
        assert next_one.expect("refused")["code"] == "full"
        assert next_one.close_code() == 4409
    room.start()
    assert (len(room.sockets[-1].state["racers"]), len(room.sockets[-1].state["members"])) == (100, 600)


def test_a_join_that_is_stored_after_its_socket_has_closed_goes_absent(party):
    room = party("Ada")
    [ada], ghost = room.sockets, Player.objects.create()
    process = Connection.objects.get(seat=ada.id).process_id
    join([Arrival(Room.objects.get(code=room.code).id, ghost, "Ghost", None, uuid4(), process)])
    state = ada.until(lambda state: [each["connected"] for each in state["members"]] == [True, False])
    assert state["members"][1]["name"] == "Ghost"
