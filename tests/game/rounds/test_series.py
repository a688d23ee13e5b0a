import pytest

from game.models import Room
from tests.support.local_server import racer, results
from tests.support.players import RemotePlayer, misses


def race(room, *order, **settings):
    """A round in which these solve, the first soonest."""
    answer = room.start(**settings)
    for each in order:
        each.guess(answer, 1)
    first, *_ = map(results, room.sockets)
    return first


def series_of(room, state):
    stranger = RemotePlayer(room.server)
    return stranger.ok(stranger.get(f"/api{state['series']}"))


def table(series):
    return [(line["name"], line["points"], line["wins"], line["rank"]) for line in series["table"]]


def test_a_leader_who_leaves_keeps_the_series_and_it_outlives_the_room(party):
    room = party("Ada", "Bob", "Cy")
    ada, bob, cy = room.sockets
    paths = [race(room, cy, ada, bob, rounds=3)["results"], race(room, cy, bob, ada)["results"]]
    assert not series_of(room, ada.state)["finished"]
    room.sockets.pop().send("leave")
    ada.until(lambda state: len(state["members"]) == 2)
    state = race(room, ada, bob)
    expected = [("Cy", 6, 2, 1), ("Ada", 5, 1, 2), ("Bob", 4, 0, 3)]
    assert (table(state["standings"]), state["standings"]["winners"]) == (expected, [cy.id])
    Room.objects.filter(code=room.code).delete()
    series = series_of(room, state)
    assert (series["finished"], table(series), series["rounds"]) == (True, expected, [*paths, state["results"]])


def test_a_racer_who_is_kicked_after_solving_keeps_their_place(party):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    answer = room.start()
    bob.guess(answer, 1)
    ada.send("kick", member=bob.id)
    assert bob.close_code() == 4403
    ada.guess(answer, 1)
    assert [(each["name"], each["rank"]) for each in results(ada)["racers"]] == [("Ada", 2), ("Bob", 1)]


@pytest.mark.parametrize(
    ("played", "change"),
    [(1, {"format": "teams"}), (2, {"format": "teams"}), (2, {"rounds": 3}), (2, {"rounds": 1})],
    ids=str,
)
def test_other_rules_start_a_new_series_and_rewrite_nothing(party, played, change):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    for _ in range(played):
        old = race(room, ada, bob, rounds=2)
    before = series_of(room, old)
    ada.send("configure", settings=change)
    assert [ada.current()[field] for field in ("leg", "legs", "series_over")] == [played, 2, True]
    new = race(room, bob, ada)
    assert (new["leg"], [member["points"] for member in new["members"]]) == (1, [1, 2])
    after = series_of(room, old)
    assert (after["finished"], after["table"], after["rounds"]) == (True, before["table"], before["rounds"])
    assert series_of(room, new)["previous"] == old["series"] != new["series"]


@pytest.mark.parametrize("rounds", [2, 4])
def test_another_number_of_rounds_lengthens_or_shortens_the_series(party, rounds):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    first = race(room, ada, bob, rounds=3, auto_next=60)
    ada.send("configure", settings={"rounds": rounds}, keep_series=True)
    state = ada.current()
    assert (state["legs"], state["series_over"], state["standings"]["winners"]) == (rounds, False, [])
    assert (state["next_round_at"], series_of(room, state)["legs"]) == (first["next_round_at"], rounds)
    states = [race(room, ada, bob) for _ in range(rounds - 1)]
    assert {each["series"] for each in states} == {first["series"]}
    assert [each["series_over"] for each in states] == [False] * (rounds - 2) + [True]
    assert [each["series_won"] for each in states[-1]["members"]] == [1, 0]


@pytest.mark.parametrize("change", [{"rounds": 1}, {"rounds": 2}, {"format": "classic"}, {"teams": 3}], ids=str)
def test_a_change_that_ends_the_series_can_be_held_back_and_its_winner_is_counted(party, change):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    race(room, ada, bob, rounds=3, format="teams")
    before = race(room, ada, bob)
    assert ada.refusal("configure", settings=change, keep_series=True) == "ends_series"
    assert (ada.current()["settings"], ada.state["series_over"]) == (before["settings"], False)
    ada.send("configure", settings=change)
    state = ada.current()
    assert (state["series_over"], state["standings"]["winners"]) == (True, [ada.id])
    assert [each["series_won"] for each in state["members"]] == [1, 0]


def test_other_settings_leave_the_series_going(party):
    room = party("Ada", "Bob")
    first = race(room, *room.sockets, rounds=2)
    second = race(room, *room.sockets, rounds=2, teams=3, time_limit=60, hard=True)
    assert (second["leg"], second["series"]) == (2, first["series"])


def test_a_room_counts_the_series_won_tonight(party, clock):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    counts = [race(room, *order)["members"] for order in [(ada, bob), (bob, ada), (ada, bob)]]
    clock.shift(9 * 3600)
    counts.append(race(room, bob, ada)["members"])
    assert [[each["series_won"] for each in members] for members in counts] == [[1, 0], [1, 1], [2, 1], [0, 1]]


def test_a_series_moves_on_by_itself_across_a_restart_and_stops_at_its_end(party, local_server, clock):
    room = party("Ada")
    assert race(room, *room.sockets, rounds=2, auto_next=30)["next_round_at"]
    local_server.stop()
    clock.shift(30)
    local_server.start()
    ada = room.seat(room.host)
    ada.guess(local_server.answer(ada.until(lambda state: state["round"] == 2)["game"]["puzzle"]), 1)
    assert results(ada)["next_round_at"] is None


def test_the_host_can_pause_one_break(party):
    room = party("Ada")
    [ada] = room.sockets
    race(room, ada, rounds=3, auto_next=60)
    ada.send("pause")
    assert ada.current()["next_round_at"] is None
    assert race(room, ada)["next_round_at"]


def test_a_round_that_nobody_is_there_for_is_called_off(party, clock):
    room = party("Ada")
    [ada] = room.sockets
    race(room, ada, rounds=2, auto_next=10)
    ada.send("join", role="spectator")
    ada.until(lambda state: state["members"][0]["role"] == "spectator")
    clock.shift(10)
    assert ada.until(lambda state: state["next_round_at"] is None)["round"] == 1


def test_the_results_of_a_round_whose_end_was_missed_can_be_reached(party):
    room = party("Ada")
    first = race(room, *room.sockets, rounds=2)
    room.start()
    late = room.seat("Late")
    assert late.state["previous_results"] == first["results"]
    assert series_of(room, late.state)["rounds"] == [first["results"]]


def test_the_first_ranked_solve_starts_the_closing_time_and_no_other_moves_it(party, clock):
    room = party("Ada", "Bob", "Cy", "Early", mode="daily")
    ada, bob, cy, early = room.sockets
    daily = early.player.open(mode="daily")
    early.player.play(daily, misses(room.server.answer(daily["puzzle"]))[0])
    answer = room.start(closing=20)
    early.guess(answer, 2)
    assert cy.current()["ends_at"] is None
    ada.guess(answer, 1)
    ends_at = cy.until(lambda state: state["ends_at"])["ends_at"]
    clock.shift(10)
    bob.guess(answer, 1)
    assert [cy.current()[field] for field in ("phase", "ends_at")] == ["racing", ends_at]
    clock.shift(10)
    assert racer(results(cy), "Cy")["status"] == "did_not_finish"


def test_a_closing_time_never_lengthens_a_round(party):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    answer = room.start(closing=300, time_limit=60)
    limit = bob.state["ends_at"]
    ada.guess(answer, 1)
    assert bob.current()["ends_at"] == limit


def test_the_lobby_says_who_has_played_the_daily_and_a_round_on_it_does_not_hang(party):
    room = party("Ada", "Bob", mode="daily")
    ada, bob = room.sockets
    for each, played in [(bob, [False, True]), (ada, [True, True])]:
        daily = each.player.open(mode="daily")
        each.player.play(daily, room.server.answer(daily["puzzle"]))
        ada.until(lambda state, played=played: [member["played"] for member in state["members"]] == played)
    assert ada.state["game"] is ada.state["answer"] is None
    room.start()
    assert [each["ranked"] for each in results(ada)["racers"]] == [False, False]


def test_reactions_and_other_messages_never_use_up_a_guess(party, settings):
    room = party("Ada", "Bob")
    answer = room.start()
    settings.RATE_LIMITS, ada = True, room.sockets[0]
    for _ in range(31):
        ada.send("react", emoji="👏")
        ada.send("lock", locked=False)
    ada.send("guess", word=answer, row=1)
    refused = set()
    while (frame := ada.read())["type"] != "row":
        refused |= {frame["command"]} if frame["type"] == "refused" else set()
    assert (frame["status"], refused) == ("won", {"react", "lock"})


@pytest.mark.parametrize("seconds", [5, 40, 3600])
def test_play_goes_on_when_the_clock_is_set_back(party, settings, clock, seconds):
    settings.COUNTDOWN_SECONDS = 30
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    answer = room.start()
    clock.shift(32)
    ada.guess(misses(answer)[0], 1)
    clock.shift(-seconds)
    assert ada.guess(answer, 2)["seconds"] >= 2
    if seconds > 35:
        bob.player.play(bob.state["game"], answer)
