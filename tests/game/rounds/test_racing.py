import pytest

from tests.support.local_server import racer, results
from tests.support.players import misses
from tests.support.puzzles import refusal, seed


def test_a_race_runs_from_the_lobby_to_ranked_results(party):
    room = party("Ada", "Bob", "Cy")
    ada, bob, cy = room.sockets
    assert (cy.state["phase"], cy.state["host"], cy.state["game"]) == ("lobby", ada.id, None)
    assert [each["name"] for each in cy.state["racers"]] == ["Ada", "Bob", "Cy"]
    answer = room.start()
    ada.guess(misses(answer)[0], 1)
    assert ada.guess(answer, 2)["status"] == "won"
    bob.guess(answer, 1)
    for row, word in enumerate(misses(answer)[:6], 1):
        cy.guess(word, row)
    state = results(ada)
    assert [(each["rank"], each["status"]) for each in state["racers"]] == [(2, "won"), (1, "won"), (None, "lost")]
    assert state["answer"] == answer


@pytest.mark.parametrize("language", ["en", "sk", "cs"])
@pytest.mark.parametrize("length", [5, 6, 7])
def test_rooms_work_in_every_language_and_length(party, language, length):
    room = party("Ada", edition="daily-word", language=language)
    answer = room.start(length=length)
    ada = room.sockets[0]
    assert [ada.state[field] for field in ("language", "length", "max_guesses")] == [language, length, length + 1]
    assert ada.guess(answer.upper(), 1)["word"] == answer


def test_a_guess_before_the_countdown_ends_is_refused_on_every_route(party, settings, clock):
    settings.COUNTDOWN_SECONDS = 30
    room = party("Ada")
    ada = room.sockets[0]
    assert ada.refusal("guess", word="crane", row=1) == "not_started"
    room.start()
    assert ada.refusal("guess", word="crane", row=1) == "not_started"
    assert refusal(ada.player.guess(ada.state["game"], "crane", 1)) == (422, "not_started")
    assert refusal(ada.player.hint(ada.state["game"], 1)) == (422, "not_started")
    clock.shift(30)
    assert ada.guess("crane", 1)["word"] == "crane"


def test_a_guess_sent_again_gets_its_row_again_and_uses_nothing(party):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    first, second = misses(room.start())[:2]
    assert ada.guess(first, 1) == ada.guess(first, 1)
    ada.send("guess", round=1, word=second, row=1)
    refused = ada.expect("refused")
    assert [refused[field] for field in ("code", "command", "round", "row")] == ["wrong_row", "guess", 1, 1]
    assert len(racer(bob.sync(), "Ada")["rows"]) == 1


def test_a_command_sent_again_cannot_land_in_a_later_round(party):
    room = party("Ada")
    ada = room.sockets[0]
    answer = room.start()
    ada.guess(answer, 1)
    results(ada)
    assert ada.refusal("start", round=1) == "wrong_round"
    room.start()
    assert ada.refusal("guess", round=1, word=answer, row=1) == "wrong_round"
    assert ada.refusal("end", round=1) == "wrong_round"
    assert ada.refusal("start") == "wrong_round"
    assert ada.sync()["game"]["rows"] == []


def test_the_room_sees_moves_made_over_http(party):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    answer = room.start()
    game = ada.player.play(ada.state["game"], misses(answer)[0])
    assert bob.expect("row", racer=ada.id, word=None)["marks"] == game["rows"][0]["marks"]
    ada.player.hint(game, 1)
    assert bob.until(lambda state: racer(state, "Ada")["hints"] == 1)["game"]["hints"] == []


def test_the_rounds_settings_bind_its_games_until_it_ends(party):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    room.start(hard=True, hints=False)
    game = bob.state["game"]
    assert game["hard"]
    assert refusal(bob.player.hint(game, 1)) == refusal(bob.player.set_hard(game, False)) == (422, "room_rules")
    assert ada.refusal("configure", settings={"hints": True}) == "room_rules"
    ada.send("end")
    results(bob)
    assert bob.player.hint(game, 1).status_code == bob.player.set_hard(game, False).status_code == 200


@pytest.mark.parametrize(("ranking", "winner"), [("guesses", "Bob"), ("time", "Ada")])
def test_the_host_chooses_the_ranking(party, clock, ranking, winner):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    answer = room.start(ranking=ranking)
    ada.guess(misses(answer)[0], 1)
    ada.guess(answer, 2)
    clock.shift(5)
    bob.guess(answer, 1)
    assert racer(results(ada), winner)["rank"] == 1


def test_a_series_keeps_a_running_table_and_then_begins_anew(party):
    room = party("Ada", "Bob", mode="daily", edition="daily-word", language="sk")
    ada, bob = room.sockets
    games, tables = [], []
    for first, second in [(ada, bob), (ada, bob), (bob, ada)]:
        answer = room.start(rounds=2)
        first.guess(answer, 1)
        second.guess(misses(answer, "sk")[0], 1)
        second.guess(answer, 2)
        state = results(ada)
        games.append((state["game"]["kind"], state["edition"], state["language"]))
        tables.append((state["leg"], [(member["points"], member["wins"]) for member in state["members"]]))
    assert tables == [(1, [(2, 1), (1, 0)]), (2, [(4, 2), (2, 0)]), (1, [(1, 0), (2, 1)])]
    assert games == [("daily", "daily-word", "sk"), ("free", "daily-word", "sk"), ("free", "daily-word", "sk")]
    assert ada.refusal("configure", settings={"mode": "daily"}) == "room_rules"


def test_a_race_game_is_the_players_ordinary_game_and_a_head_start_is_not_ranked(party):
    room = party("Ada", "Bob", "Cy", mode="daily")
    ada, bob, cy = room.sockets
    answer = room.server.answer(ada.player.open(mode="daily")["puzzle"])
    begun = bob.player.play(bob.player.open(mode="daily"), misses(answer)[0])
    cy.player.play(cy.player.open(mode="daily"), answer)
    room.start()
    assert bob.state["game"] == begun
    bob.guess(answer, 2)
    ada.guess(answer, 1)
    assert [(each["ranked"], each["rank"]) for each in results(ada)["racers"]] == [
        (True, 1),
        (False, None),
        (False, None),
    ]
    assert ada.player.open(mode="daily") == ada.state["game"]


def test_a_daily_race_uses_the_hosts_day(party, clock):
    clock.move_to("2027-01-10 10:30Z")
    room = party("Ada", "Behind", "Ahead", mode="daily", timezone="UTC")
    _, behind, ahead = room.sockets
    behind.player.call("PATCH", "/api/me", {"timezone": "Pacific/Pago_Pago"})
    ahead.player.call("PATCH", "/api/me", {"timezone": "Pacific/Kiritimati"})
    answer = room.start()
    for each, counts in [(behind, True), (ahead, False)]:
        each.guess(answer, 1)
        game = each.expect("state")["game"]
        assert (game["number"], game["counts"]) == (2031, counts)


def test_one_game_raced_in_two_rooms_is_seen_in_both(party):
    first = party("Ada", "Bob", mode="daily")
    second = party("Cy", mode="daily")
    second.seat(first.host)
    answer = first.start()
    second.start()
    first.sockets[0].guess(misses(answer)[0], 1)
    assert first.sockets[1].expect("row")["marks"] == second.sockets[0].expect("row", word=None)["marks"]


def test_typing_shows_a_count_and_keys_are_gathered(party):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    room.start()
    for letters in [1, 2, 3, 4] * 10 + [5]:
        ada.send("typing", round=1, letters=letters)
    assert bob.expect("typing", letters={ada.id: 5}) == {"type": "typing", "round": 1, "letters": {ada.id: 5}}
    assert sum('"typing"' in text for text in bob.received) < 41


def test_reactions_come_from_a_fixed_set(party):
    ada, bob = party("Ada", "Bob").sockets
    assert ada.refusal("react", emoji="crane") == "invalid"
    ada.send("react", emoji="🔥")
    assert bob.expect("reactions")["first"] == [{"member": ada.id, "emoji": "🔥"}]


@pytest.mark.parametrize(
    "settings_",
    [{"rounds": 11}, {"time_limit": 0}, {"length": 6}, {"language": "xx"}, {"edition": "chess"}, {"hard": "yes"}],
    ids=str,
)
def test_bad_settings_change_nothing(party, settings_):
    ada = party("Ada").sockets[0]
    before = ada.state["settings"]
    assert ada.refusal("configure", settings=settings_) == "invalid"
    assert ada.sync()["settings"] == before


def test_a_socket_sees_what_happened_to_its_game_elsewhere_between_two_guesses(party):
    room = party("Ada", puzzle=seed("crane"))
    ada = room.sockets[0]
    room.start()
    game = ada.player.ok(ada.player.set_hard(ada.state["game"], True))
    ada.guess("artsy", 1)
    assert ada.refusal("guess", word="moist", row=2) == "hard_mode"
    ada.player.set_hard(game, False)
    ada.guess("moist", 2)
    ada.player.guess(game, "pudgy", 3)
    assert ada.refusal("guess", word="fjord", row=3) == "wrong_row"
    ada.guess("crane", 4)
    assert [row["word"] for row in ada.player.reload(game)["rows"]] == ["artsy", "moist", "pudgy", "crane"]


def test_a_countdown_in_a_second_room_stops_a_socket_that_is_already_guessing(party, settings):
    key = seed("crane")
    first, second = party("Ada", puzzle=key), party("Bob", puzzle=key)
    ada = first.sockets[0]
    first.start()
    ada.guess("artsy", 1)
    second.seat(ada.player)
    settings.COUNTDOWN_SECONDS = 600
    second.start()
    assert ada.refusal("guess", word="moist", row=2) == "not_started"
