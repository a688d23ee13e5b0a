import json
import re

from tests.support.local_server import racer, results
from tests.support.players import RemotePlayer, misses
from tests.support.puzzles import refusal, seed


def words(state, name):
    return [row["word"] for row in racer(state, name)["rows"]]


def test_no_byte_that_a_racer_receives_holds_the_answer_or_a_rivals_word_before_they_finish(party, local_server):
    room = party("Ada", puzzle=seed("vixen"))
    player, responses = RemotePlayer(local_server, "Bob"), []
    player.http.event_hooks["response"] = [lambda response: responses.append(f"{response.headers} {response.read()}")]
    ada, bob = room.sockets[0], room.seat(player)
    room.start()
    for row, word in enumerate(["fjord", "nymph", "vixen"], 1):
        ada.guess(word, row)
    bob.guess("crane", 1)
    assert bob.refusal("guess", word="qqqqq", row=2) == "not_a_word"
    ada.send("end")
    game, path = bob.state["game"], results(bob)["results"]
    again, ghost = room.seat(player, "spectator"), f"/ghost/{ada.state['game']['id']}"
    assert player.ok(player.post(f"/api{path}/reveal"))["answer"] is None
    shown = [f"/r/{room.code}", path, f"/api{path}", game["url"], f"/api/games/{game['id']}", "/stats/"]
    shown += [ghost, f"/api{ghost.replace('ghost', 'ghosts')}"]
    locked = [f"{path}/analysis", ghost.replace("ghost", "analysis")]
    statuses = {page: player.get(page).status_code for page in shown + locked}
    assert statuses == dict.fromkeys(shown, 200) | dict.fromkeys(locked, 403)

    def leaked():
        return set(re.findall("fjord|nymph|vixen", "".join(responses + bob.received + again.received).lower()))

    assert leaked() == set()
    bob.guess("vixen", 2)
    bob.until(lambda state: state["answer"])
    assert leaked() == {"fjord", "nymph", "vixen"}


def test_finishing_brings_letters_as_a_state_and_in_later_rows(party):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    answer = room.start()
    first, second = misses(answer)[:2]
    bob.guess(first, 1)
    assert ada.expect("row", racer=bob.id)["word"] is None
    ada.guess(answer, 1)
    assert words(ada.expect("state", answer=answer), "Bob") == [first]
    bob.guess(second, 2)
    assert ada.expect("row", racer=bob.id)["word"] == second


def test_a_spectator_sees_letters_when_the_round_ends_and_that_puzzle_then_counts_nowhere(party):
    room = party("Ada")
    ada, tv = room.sockets[0], room.seat("TV", "spectator")
    answer = room.start()
    assert [each["name"] for each in tv.state["racers"]] == ["Ada"]
    assert tv.refusal("guess", word=answer, row=1) == "not_racing"
    ada.guess(answer, 1)
    assert tv.expect("row")["word"] is None
    assert (results(tv)["answer"], words(tv.state, "Ada")) == (answer, [answer])
    assert tv.player.play(tv.player.open(puzzle=ada.state["game"]["puzzle"]), answer)["counts"] is False


def test_a_current_daily_stays_hidden_from_a_spectator_until_they_finish_it(party):
    room = party("Ada", mode="daily")
    tv = room.seat("TV", "spectator")
    answer = room.start()
    room.sockets[0].guess(answer, 1)
    assert (results(tv)["answer"], words(tv.state, "Ada")) == (None, [None])
    assert tv.player.ok(tv.player.post(f"/api{tv.state['results']}/reveal"))["answer"] is None
    assert tv.player.play(tv.player.open(mode="daily"), answer)["counts"] is True
    assert words(tv.until(lambda state: state["answer"]), "Ada") == [answer]


def test_a_fresh_seed_is_sealed_until_its_round_ends(party, local_server):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    answer = room.start()
    key, stranger = ada.state["game"]["puzzle"], RemotePlayer(local_server)
    bob.guess(answer, 1)
    assert refusal(stranger.post("/api/games", puzzle=key)) == (403, "forbidden")
    assert refusal(stranger.post("/api/rooms", puzzle=key)) == (403, "forbidden")
    assert refusal(stranger.get(f"/api/ghosts/{bob.state['game']['id']}")) == (403, "forbidden")
    assert refusal(ada.player.post("/api/rooms", puzzle=key)) == (422, "room_rules")
    assert ada.player.open(puzzle=key)["id"] == ada.state["game"]["id"]
    ada.guess(answer, 1)
    results(ada)
    assert stranger.open(puzzle=key)["answer"] is None


def test_a_second_room_gives_a_racer_nothing(party):
    key = seed("vixen")
    first, second = party("Ada", "Bob", puzzle=key), party("Accomplice", puzzle=key)
    first.start(hints=False)
    spy = second.seat(first.host, "spectator")
    second.start()
    second.sockets[0].guess("vixen", 1)
    results(spy)
    assert "vixen" not in "".join(spy.received)
    assert refusal(spy.player.hint(first.sockets[0].state["game"], 1)) == (422, "room_rules")


def test_someone_cut_off_did_not_finish_and_can_go_on_alone(party):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    answer = room.start()
    ada.guess(answer, 1)
    ada.send("end")
    state = results(bob)
    assert (racer(state, "Bob")["status"], state["game"]["status"], state["answer"]) == (
        "did_not_finish",
        "playing",
        None,
    )
    assert bob.player.play(state["game"], answer)["counts"] is True
    state = bob.until(lambda state: state["answer"])
    assert (racer(state, "Bob")["status"], racer(state, "Bob")["rows"]) == ("did_not_finish", [])


def test_a_results_link_shows_letters_to_a_stranger_only_on_request(party, local_server):
    room = party("Ada")
    ada, stranger = room.sockets[0], RemotePlayer(local_server)
    answer = room.start()
    ada.guess(answer, 1)
    path = f"/api{results(ada)['results']}"
    hidden = stranger.ok(stranger.get(path))
    assert (hidden["answer"], hidden["can_reveal"], hidden["room"], words(hidden, "Ada")) == (None, True, None, [None])
    assert room.code not in json.dumps(hidden)
    assert words(stranger.ok(stranger.post(f"{path}/reveal")), "Ada") == [answer]
    assert ada.player.ok(ada.player.get(path))["room"] == f"/r/{room.code}"


def test_whoever_set_a_challenge_is_not_ranked_on_it(party, local_server):
    author = RemotePlayer(local_server, "Author")
    room = party("Ada", puzzle=author.challenge("vixen"))
    room.seat(author)
    room.start()
    assert [each["ranked"] for each in room.sockets[0].state["racers"]] == [True, False]
