import json

from tests.support.local_server import racer, results
from tests.support.players import RemotePlayer, misses
from tests.support.talking import say, screen


def departed(socket):
    return [(each["name"], each["removed"]) for each in socket.current()["departed"]]


def turned_away(room, player):
    socket = player.connect(room.code)
    socket.send("join", name=player.name)
    assert socket.close_code() == 4403
    return json.loads(socket.received[-1])


def stand_in(creator, heir):
    creator.send("leave")
    heir.until(lambda state: state["stand_in"] and state["host"] == heir.id)


def test_someone_who_has_left_can_be_removed_and_let_back_in(party):
    room = party("Ada", "Bob", "Cy")
    ada, bob, cy = room.sockets
    bob.send("leave")
    bob.close_code()
    assert (departed(ada), departed(cy)) == ([("Bob", False)], [])
    ada.send("kick", member=bob.id)
    ada.send("lock", locked=True)
    assert (departed(ada), cy.current()["removed"]) == ([("Bob", True)], [bob.id])
    assert turned_away(room, bob.player)["code"] == "kicked"
    assert cy.refusal("readmit", member=bob.id) == "not_host"
    ada.send("readmit", member=bob.id)
    assert departed(ada) == [("Bob", False)]
    assert (room.seat(bob.player).id, departed(ada), cy.current()["removed"]) == (bob.id, [], [])


def test_opening_a_big_screen_is_no_way_to_hide_from_the_host(party):
    room = party("Ada", "Meanie")
    ada, meanie = room.sockets
    room.start()
    meanie.send("leave")
    meanie.close_code()
    (tv := screen(room, meanie.player)).expect("state")
    assert departed(ada) == [("Meanie", False)]
    ada.send("rename", member=meanie.id)
    assert ("Meanie" in str(ada.current()), len(ada.state["members"])) == (False, 1)
    ada.send("kick", member=meanie.id)
    assert tv.close_code() == 4403


def test_what_a_stand_in_does_to_people_is_undone_when_the_creator_is_back(party):
    room = party("Teacher", "Ada", "Bob", "Cy")
    teacher, ada, bob, cy = room.sockets
    bob.guess(misses(answer := room.start(chat=False))[0], 1)
    stand_in(teacher, ada)
    ada.send("kick", member=bob.id)
    ada.send("rename", member=cy.id)
    ada.send("rename", member=cy.id)
    ada.send("lock", locked=True)
    ada.send("configure", settings={"chat": True})
    ada.send("hand_over", member=cy.id)
    assert "Cy" not in str(ada.current())
    assert turned_away(room, bob.player)["temporary"]

    state = room.seat(teacher.player).state
    assert (state["host"], state["stand_in"], state["removed"]) == (teacher.id, False, [])
    assert (state["locked"], state["settings"]["chat"], racer(state, "Cy")["id"]) == (False, False, cy.id)
    assert room.seat(bob.player).guess(answer, 2)["status"] == "won"
    cy.send("join", name="Cyril")
    assert "Cyril" in str(cy.current()["members"])


def test_a_stand_in_cannot_undo_what_the_creator_did(party):
    room = party("Teacher", "Ada", "Bob", "Meanie")
    teacher, ada, bob, meanie = room.sockets
    teacher.send("kick", member=bob.id)
    teacher.send("rename", member=meanie.id)
    teacher.send("lock", locked=True)
    stand_in(teacher, ada)
    ada.send("kick", member=bob.id)
    ada.send("lock", locked=False)
    assert ada.refusal("readmit", member=bob.id) == ada.refusal("rename", member=meanie.id) == "room_rules"
    state = room.seat(teacher.player).state
    assert (state["locked"], state["removed"], "Meanie" in str(state)) == (True, [bob.id], False)


def test_a_room_that_opens_on_a_big_screen_has_no_chat_until_its_host_chooses_it(party, local_server):
    room = party("Ada")
    assert screen(room, room.host).expect("state")["settings"]["chat"]
    teacher = RemotePlayer(local_server)
    room.code = teacher.open_room()
    (tv := screen(room, teacher)).expect("state")
    pupil = room.seat("Pupil")
    assert pupil.refusal("say", text="hello") == "room_rules"
    tv.send("configure", settings={"chat": True})
    tv.current()
    screen(room, teacher).expect("state")
    assert say(pupil, "hello") == tv.expect("said")["text"]


def test_a_message_comes_back_with_its_key(party):
    ada, bob = party("Ada", "Bob").sockets
    ada.send("say", text="hello", key="k1")
    assert ada.expect("said")["key"] == bob.expect("said")["key"] == "k1"


def test_a_formats_presets_last_until_the_format_changes(party):
    [ada] = party("Ada").sockets

    def hints_after(presets=None, **settings):
        ada.send("configure", settings=settings, presets=presets)
        return ada.current()["settings"]["hints"]

    off = {"hints": False}
    assert [hints_after(off, format="sprint"), hints_after(rounds=2), hints_after(format="teams")] == [
        False,
        False,
        True,
    ]
    assert [hints_after(hints=False), hints_after(off, format="sprint"), hints_after(format="teams")] == [False] * 3
    assert [hints_after(off, format="sprint"), hints_after(hints=True), hints_after(format="teams")] == [
        False,
        True,
        True,
    ]


def test_a_room_whose_language_is_withdrawn_can_still_be_run(party, settings):
    [ada] = party("Ada", edition="daily-word", language="cs", mode="daily").sockets
    settings.OFFERED_LANGUAGES = ["en"]
    ada.send("configure", settings={"chat": False})
    ada.send("configure", settings={"rounds": 3})
    assert [ada.current()["settings"][name] for name in ("chat", "rounds", "language")] == [False, 3, "cs"]
    assert ada.refusal("configure", settings={"language": "sk"}) == "invalid"


def test_a_removal_that_would_end_a_knockout_can_be_held_back(party):
    room = party("Ada", "Bob", "Cy")
    ada, bob, _cy = room.sockets
    answer = room.start(format="knockout")
    for each in room.sockets:
        each.guess(answer, 1)
    results(ada)
    assert ada.refusal("kick", member=bob.id, keep_series=True) == "ends_series"
    assert (bob.current()["removed"], bob.state["series_over"]) == ([], False)
