import json
import unicodedata

import pytest
from django.test import Client

from accounts.models import Player
from tests.support.players import misses
from tests.support.puzzles import refusal, seed
from wordlists.languages import languages


@pytest.fixture
def game(player):
    return player.open(puzzle=seed("horse"))


def test_a_game_in_progress_gives_nothing_away(player, game):
    response = player.guess(game, "robot", 1)
    assert response.json() == game | {"rows": [{"word": "robot", "marks": "pcaaa"}]}
    assert [game[field] for field in ("answer", "points", "stars", "share", "number")] == [None] * 5
    page = player.get(f"/p/{game['puzzle']}")
    assert page.status_code == 200
    assert "horse" not in (response.text + page.text).lower()


def test_the_game_ends_on_the_answer(player, game):
    game = player.play(game, "robot", "horse")
    assert [game[field] for field in ("status", "answer", "points", "stars")] == ["won", "horse", 500, 3]
    assert refusal(player.guess(game, "crane", 3)) == (422, "finished")


@pytest.mark.parametrize(("answer", "rows"), [("horse", 6), ("garden", 7), ("kitchen", 8)])
def test_the_game_ends_on_the_last_guess_and_shows_the_answer(player, answer, rows):
    game = player.play(player.open(puzzle=seed(answer, "daily-word")), *misses(answer)[: rows - 1])
    assert (game["status"], game["max_guesses"], game["length"]) == ("playing", rows, len(answer))
    game = player.play(game, misses(answer)[rows])
    assert [game[field] for field in ("status", "answer", "points", "stars")] == ["lost", answer, 0, 0]


@pytest.mark.parametrize(
    ("word", "row", "code"),
    [
        ("cat", 1, "wrong_length"),
        ("", 1, "wrong_length"),
        ("x" * 5000, 1, "wrong_length"),
        ("qqqqq", 1, "not_a_word"),
        ("ab\0cd", 1, "not_a_word"),
        ("robot", 2, "wrong_row"),
        ("robot", 0, "wrong_row"),
        ("robot", -1, "wrong_row"),
        ("robot", True, "invalid"),
        ("robot", "1", "invalid"),
        (["robot"], 1, "invalid"),
        ("ab\ud800cd", 1, "invalid"),
    ],
    ids=lambda value: ascii(value)[:12],
)
def test_a_bad_guess_is_refused_and_costs_nothing(player, game, word, row, code):
    response = player.guess(game, word, row)
    assert refusal(response) == (422, code)
    assert response.json()["message"]
    assert player.reload(game) == game


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"null", b"\xff\xfe", b"[" * 20_000], ids=lambda body: ascii(body[:4])
)
def test_a_malformed_body_is_invalid(player, game, body):
    response = player.client.post(f"/api/games/{game['id']}/guesses", body, "application/json")
    assert refusal(response) == (422, "invalid")


def test_a_rude_word_is_refused_just_as_an_unknown_one(player, game):
    rude = min(word for word in languages()["en"].blocked() if len(word) == 5)
    assert player.guess(game, rude, 1).json() == player.guess(game, "qqqqq", 1).json()


def test_sending_twice_is_safe_even_after_the_end(player, game):
    assert player.guess(game, "robot", 1).json() == player.guess(game, "ROBOT", 1).json()
    assert refusal(player.guess(game, "crane", 1)) == (422, "wrong_row")
    won = player.ok(player.guess(game, "horse", 2))
    assert player.guess(game, "horse", 2).json() == player.guess(game, "robot", 1).json() == won


def test_a_word_tried_before_uses_a_guess_in_unlimited_and_is_refused_in_daily_word(player, game):
    assert len(player.play(game, "robot", "robot")["rows"]) == 2
    other = player.play(player.open(puzzle=seed("horse", "daily-word")), "robot")
    assert refusal(player.guess(other, "robot", 2)) == (422, "repeated")
    assert player.reload(other) == other


def test_inflections_and_both_spellings_are_accepted(player):
    assert len(player.play(player.open(puzzle=seed("garden", "daily-word")), "colour", "center", "centre")["rows"]) == 3
    assert len(player.play(player.open(puzzle=seed("horse", "daily-word")), "color", "walks", "eaten")["rows"]) == 3


def test_accents_count_and_composition_does_not(player):
    game = player.open(puzzle=seed("mačka", "daily-word", "sk"))
    assert refusal(player.guess(game, "máčká", 1)) == (422, "not_a_word")
    game = player.play(game, "chyba", unicodedata.normalize("NFD", "MAČKA"))
    assert game["rows"] == [{"word": "chyba", "marks": "aaaac"}, {"word": "mačka", "marks": "ccccc"}]


def test_each_language_has_its_own_dictionary(player):
    assert refusal(player.guess(player.open(puzzle=seed("kočka", "daily-word", "cs")), "horse", 1))[1] == "not_a_word"


def test_someone_elses_game_is_not_found(player, friend, game):
    responses = [
        friend.get(f"/api/games/{game['id']}"),
        friend.guess(game, "robot", 1),
        friend.hint(game, 1),
        friend.set_hard(game, True),
        player.get("/api/games/nonsense"),
    ]
    assert {refusal(response) for response in responses} == {(404, "not_found")}


def test_the_meaning_comes_only_with_the_result(player, game):
    assert player.get(f"/api/games/{game['id']}/meaning").status_code == 404
    player.play(game, "horse")
    assert player.get(f"/api/games/{game['id']}/meaning").json()["text"]


def test_a_slovak_answer_links_to_a_dictionary(player):
    game = player.play(player.open(puzzle=seed("mačka", "daily-word", "sk")), "mačka")
    assert player.get(f"/api/games/{game['id']}/meaning").json()["url"].endswith("ma%C4%8Dka")


def test_a_guest_is_a_cookie_until_their_first_write(db):
    client = Client(enforce_csrf_checks=True)
    cookies = client.get("/").cookies
    assert cookies["guest"]["httponly"]
    assert not Player.objects.exists()
    body = json.dumps({"edition": "unlimited", "mode": "daily"})
    assert refusal(client.post("/api/games", body, "application/json")) == (403, "forbidden")
    client.post("/api/games", body, "application/json", headers={"X-CSRFToken": cookies["csrftoken"].value})
    assert Player.objects.count() == 1
