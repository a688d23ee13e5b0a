import pytest

from game.models import Puzzle
from game.words.vocabulary import Vocabulary
from tests.support.players import misses
from tests.support.puzzles import refusal


def game_on(player, answer, **shape):
    Puzzle.objects.create(key="shaped", kind="challenge", edition="unlimited", language="en", answer=answer, **shape)
    return player.open(puzzle="shaped")


@pytest.mark.parametrize("rows", [2, 9])
def test_a_game_has_as_many_rows_as_its_puzzle_stores(player, rows):
    game = game_on(player, "crane", max_guesses=rows)
    words = misses("crane")
    game = player.play(game, *words[: rows - 1])
    assert (game["max_guesses"], game["status"]) == (rows, "playing")
    assert player.hint(game, 1).status_code == player.set_hard(game, False).status_code == 200
    assert player.play(game, words[rows])["status"] == "lost"
    assert refusal(player.guess(game, "crane", rows + 1)) == (422, "finished")


@pytest.mark.parametrize(
    ("language", "message"), [("en", "11th letter must be N"), ("sk", "11. písmeno musí byť N")], ids=["en", "sk"]
)
def test_hard_mode_names_any_spot_of_a_long_word(player, monkeypatch, language, message):
    monkeypatch.setattr(Vocabulary, "accepts", lambda *_: True)
    player.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    game = player.ok(player.set_hard(game_on(player, "information", max_guesses=8), True))
    player.play(game, "zzzzzzzzzzn")
    assert player.guess(game, "zzzzzzzzzzz", 2).json()["message"] == message
