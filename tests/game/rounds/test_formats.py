import json
import re

from game.models import Puzzle
from tests.support.local_server import racer, results
from tests.support.players import misses


def on_board(socket, board):
    """Its answer, once the racer has got there."""
    state = socket.until(lambda state: racer(state, socket.player.name)["board"] == board)
    return socket.player.server.answer(state["game"]["puzzle"])


def members(state, field):
    return [member[field] for member in state["members"]]


def test_a_sprint_gives_everyone_the_same_run_and_ranks_by_words_solved(party, clock):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    first = room.start(format="sprint", closing=5)
    for row, word in enumerate(misses(first)[:6], 1):
        bob.guess(word, row)
    ada.guess(first, 1)
    second = on_board(ada, 2)
    assert on_board(bob, 2) == second != first
    assert (ada.state["game"]["rows"], ada.state["answer"], bob.state["earlier_answers"]) == ([], None, [first])
    assert ada.guess(second, 1)["board"] == 2
    bob.player.play(bob.state["game"], second)
    on_board(bob, 3)
    clock.shift(170)
    assert ada.current()["phase"] == "racing"
    clock.shift(10)
    assert [(each["solved"], each["rank"]) for each in results(ada)["racers"]] == [(2, 1), (1, 2)]
    assert ada.player.ok(ada.player.get("/api/stats?edition=unlimited"))["played"] == 0
    assert not Puzzle.objects.filter(games__entries__racer=ada.id, sealed=True).exists()


def test_a_sprinters_guess_names_its_board_so_that_sending_it_again_is_safe(party):
    room = party("Ada")
    [ada] = room.sockets
    first = room.start(format="sprint")
    for _ in range(2):
        ada.send("guess", round=1, board=1, word=first, row=1)
        assert ada.expect("row", board=1)["status"] == "won"
    assert ada.refusal("guess", board=3, word=first, row=1) == "wrong_round"
    assert (racer(ada.current(), "Ada")["board"], ada.state["game"]["rows"]) == (2, [])


def test_a_guess_right_behind_a_solve_goes_to_the_next_word(party):
    room = party("Ada")
    [ada] = room.sockets
    ada.send("guess", word=room.start(format="sprint"), row=1)
    ada.send("guess", word="moist", row=1)
    assert ada.expect("row", board=2)["row"] == 1


def test_each_word_of_a_sprint_is_hidden_from_whoever_has_not_finished_it(party):
    room = party("Ada", "Bob", "Cy")
    (ada, bob, cy), watcher = room.sockets[:3], room.seat("Dee", "spectator")
    first = room.start(format="sprint")
    ada.guess(first, 1)
    second = on_board(ada, 2)
    sealed = ada.state["game"]["puzzle"]
    assert bob.player.post("/api/games", puzzle=sealed).status_code == 403
    ada.guess(second, 1)
    bob.guess(first, 1)
    on_board(bob, 2)
    tried = next(word for word in misses(first) if word != second)
    cy.guess(tried, 1)
    assert bob.expect("row", racer=cy.id)["word"] == tried
    ada.send("end")
    for each, hidden in [(bob, [second]), (cy, [first, second]), (watcher, [first, second])]:
        path = f"/api{results(each)['results']}"
        page = each.player.ok(each.player.post(f"{path}/reveal"))
        seen = "".join(each.received) + json.dumps(page)
        assert [word for word in (first, second) if not re.search(f'"{word}"(?!:)', seen)] == hidden
    replay = ada.player.ok(ada.player.get(path))
    assert [word["answer"] for word in replay["words"]] == [first, second, None]
    assert [board["rows"][0]["word"] for board in racer(replay, "Ada")["earlier"]] == [first, second]


def test_a_sprint_is_raced_on_fresh_words_of_one_length(party):
    room = party("Ada", edition="daily-word", mode="daily")
    [ada] = room.sockets
    words = [room.start(format="sprint")]
    for board in range(2, 7):
        ada.guess(words[-1], 1)
        words.append(on_board(ada, board))
    assert (len(set(words)), len(set(map(len, words))), ada.state["game"]["kind"]) == (6, 1, "run")


def test_a_knockout_goes_on_until_one_is_left_while_the_others_watch(party):
    room = party("Ada", "Bob", "Cy")
    ada, bob, cy = room.sockets
    answer = room.start(format="knockout")
    for each in (bob, cy, ada):
        each.guess(answer, 1)
    assert (members(results(ada), "out"), ada.state["series_over"]) == ([True, False, False], False)
    late = room.seat("Late")
    answer = room.start()
    assert [each["name"] for each in late.state["racers"]] == ["Bob", "Cy"]
    assert ada.refusal("guess", word=answer, row=1) == "not_racing"
    cy.guess(answer, 1)
    assert ada.expect("row", racer=cy.id)["word"] is None
    bob.send("leave")
    state = results(ada)
    assert [(line["name"], line["rank"]) for line in state["standings"]["table"]] == [("Cy", 1), ("Bob", 2), ("Ada", 3)]
    room.sockets.remove(bob)
    room.start()
    assert (members(ada.state, "out"), len(ada.state["racers"])) == ([False] * 3, 3)


def test_teams_are_dealt_evenly_and_stay_unless_the_host_moves_someone(party):
    room = party("Ada", "Bob", "Cy", "Dee")
    ada, bob, cy, dee = room.sockets
    assert ada.refusal("team", member=bob.id, team=1) == "room_rules"
    ada.send("configure", settings={"format": "teams", "rounds": 2})
    assert members(ada.current(), "team") == [1, 2, 1, 2]
    assert ada.refusal("team", member=bob.id, team=3) == "invalid"
    ada.send("team", member=bob.id, team=1)
    room.seat("Eve", "spectator")
    assert members(ada.current(), "team") == [1, 1, 1, 2, None]
    answer = room.start()
    assert ada.refusal("team", member=bob.id, team=2) == "room_rules"
    for each in (ada, dee, bob, cy):
        each.guess(answer, 1)
    scores = results(ada)["standings"]["team_table"]
    assert scores == [{"team": 2, "points": 3, "rank": 1}, {"team": 1, "points": 2.33, "rank": 2}]
    assert members(room.seat("Fay").state, "team") == [1, 1, 1, 2, None, 2]
    ada.send("configure", settings={"teams": 3})
    assert members(ada.current(), "team") == [1, 2, 3, 1, None, 2]
