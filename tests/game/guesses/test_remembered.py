"""A process remembers a daily between its guesses, and no player can tell."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.guesses.remembered import remember_game, take_game
from game.models import Game
from tests.support.local_server import racer, results
from tests.support.players import misses
from tests.support.puzzles import answer_of, refusal


@pytest.fixture
def daily(player):
    """With one guess."""
    game = player.open(mode="daily")
    return player.play(game, misses(answer_of(game))[0])


def stored(game):
    return Game.objects.select_related("puzzle").get(id=game["id"])


def test_a_later_guess_does_not_read_the_game(player, daily):
    word = misses(answer_of(daily))[1]
    with CaptureQueriesContext(connection) as queries:
        played = player.play(daily, word)
    assert [each for each in queries if each["sql"].startswith("SELECT") and "game_game" in each["sql"]] == []
    assert played == player.reload(daily)


def test_a_hint_taken_meanwhile_is_kept_and_paid_for(player, daily):
    hints = player.ok(player.hint(daily, 1))["hints"]
    won = player.play(daily, answer_of(daily))
    assert won["hints"] == hints != []
    assert won == player.reload(daily)


@pytest.mark.parametrize(("index", "row", "rows"), [(0, 1, 2), (1, 2, 2), (2, 3, 3), (2, 2, None)])
def test_a_row_that_another_process_stored_stands(player, daily, index, row, rows):
    words, outdated = misses(answer_of(daily)), stored(daily)
    player.play(daily, words[1])
    remember_game(outdated)
    response = player.guess(daily, words[index], row)
    if rows:
        assert [each["word"] for each in player.ok(response)["rows"]] == words[:rows]
    else:
        assert refusal(response) == (422, "wrong_row")
    assert stored(daily).words == words[: rows or 2]


def test_it_is_only_its_present_owners_to_play(player, friend, daily):
    word, outdated = misses(answer_of(daily))[1], stored(daily)
    assert refusal(friend.guess(daily, word, 2)) == (404, "not_found")
    remember_game(outdated)
    Game.objects.filter(id=daily["id"]).revise(player=None)
    assert refusal(player.guess(daily, word, 2)) == (404, "not_found")
    assert len(stored(daily).words) == 1


def test_a_race_that_began_meanwhile_sees_the_guess_and_ends(party):
    room = party("Ada", "Bob", mode="daily")
    ada, bob = room.sockets
    game = ada.player.open(mode="daily")
    answer = room.server.answer(game["puzzle"])
    game = ada.player.play(game, misses(answer)[0])
    alone = stored(game)
    # Her seat in the room keeps it from being remembered.
    assert take_game(alone.id) is None
    room.start()
    remember_game(alone)
    bob.guess(answer, 1)
    ada.player.play(game, answer)
    assert len(racer(results(bob), "Ada")["rows"]) == 2
