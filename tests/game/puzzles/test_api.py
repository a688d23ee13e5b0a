import pytest
import time_machine

from game.models import Game, Puzzle
from game.rules.editions import EDITIONS
from game.rules.seeds import SEED_SYMBOLS
from game.words import lexicon
from tests.support.puzzles import answer_of, refusal, seed

FEW = frozenset(["apple", "bread", "chair", "dance", "eagle", "flame", "grape", "house", "juice", "knife"])


@pytest.fixture
def few_answers(monkeypatch):
    monkeypatch.setattr(lexicon, "answers", lambda edition, language: FEW)


def test_free_play_resumes_a_game_only_until_it_is_begun(player):
    first = player.open()
    assert player.open() == first
    player.hint(first, 1)
    assert player.open()["puzzle"] != first["puzzle"]


def test_a_friend_who_opens_the_link_plays_the_same_word_in_their_own_game(player, friend, monkeypatch):
    mine = player.open()
    assert mine["url"] == f"http://testserver/p/{mine['puzzle']}"
    monkeypatch.setattr(lexicon, "answers", lambda edition, language: FEW)
    monkeypatch.setattr(lexicon, "accepts", lambda language, word: False)
    theirs = friend.open(puzzle=mine["puzzle"])
    assert theirs["id"] != mine["id"]
    assert friend.play(theirs, answer_of(mine))["status"] == "won"


@time_machine.travel("2027-01-10 11:00Z")
def test_free_play_uses_up_the_list_and_never_gives_a_current_daily(player, few_answers, monkeypatch):
    # The others' dailies would take all of so few words.
    for slug in ("double", "quad", "octo"):
        monkeypatch.delitem(EDITIONS, slug)
    words = []
    for _ in range(12):
        game = player.open()
        words.append(answer_of(game))
        player.hint(game, 1)
    dailies = set(Puzzle.objects.filter(kind="daily").values_list("answer", flat=True))
    assert len(dailies) == 4  # Three days of Unlimited are today somewhere, and one of Daily Word.
    assert set(words[:6]) == set(words[6:]) == FEW - dailies


def test_no_daily_returns_before_the_list_is_used_up(player, few_answers):
    words = []
    for day in range(1, 21):
        with time_machine.travel(f"2027-01-{day:02} 12:00Z"):
            words.append(answer_of(player.open(mode="daily")))
    assert set(words[:10]) == set(words[10:]) == FEW
    assert words[:10] != words[10:]


def test_the_editions_have_different_daily_words(player, few_answers):
    for day in range(1, 29):
        with time_machine.travel(f"2027-02-{day:02} 12:00Z"):
            games = [player.open(edition=edition, mode="daily") for edition in ("unlimited", "daily-word")]
        assert answer_of(games[0]) != answer_of(games[1])


@pytest.mark.parametrize("language", ["en", "sk", "cs"])
def test_daily_word_and_its_practice_have_every_length_in_every_language(player, language):
    dailies, practice = set(), set()
    for day in range(60):
        with time_machine.travel(1_800_000_000 + day * 86400):
            game = player.open(edition="daily-word", language=language, mode="daily")
            assert answer_of(game) in lexicon.answers("daily-word", language)
            dailies.add(game["length"])
            practice.add(player.hint(player.open(edition="daily-word", language=language), 1).json()["length"])
        if len(dailies) == len(practice) == 3:
            break
    assert dailies == practice == {5, 6, 7}


def test_a_player_has_one_game_a_puzzle_and_a_finished_daily_stays_finished(player):
    game = player.open(mode="daily")
    won = player.play(game, answer_of(game))
    assert player.open(mode="daily") == player.open(puzzle=game["puzzle"]) == won


@pytest.mark.parametrize(("edition", "counts"), [("unlimited", True), ("daily-word", False)])
def test_free_play_counts_in_unlimited_only(player, edition, counts):
    game = player.open(edition=edition)
    assert not Game.objects.get().counts
    assert player.play(game, answer_of(game))["counts"] is counts


@pytest.mark.parametrize(
    ("edition", "language", "word"),
    [("unlimited", "en", "Walks"), ("daily-word", "sk", "mačkami"), ("daily-word", "cs", "kočkou")],
)
def test_a_challenge_hides_its_word_and_counts_nowhere(player, friend, edition, language, word):
    keys = [player.challenge(word, edition, language) for _ in range(2)]
    assert keys[0] != keys[1]
    assert set(keys[0]) <= set(SEED_SYMBOLS)
    won = friend.play(friend.open(puzzle=keys[0]), word)
    assert (won["status"], won["language"], won["counts"]) == ("won", language, False)


@pytest.mark.parametrize(
    ("word", "code"), [("cat", "wrong_length"), ("garden", "wrong_length"), ("qqqqq", "not_a_word")]
)
def test_a_challenge_needs_an_accepted_word(player, word, code):
    assert refusal(player.post("/api/puzzles", edition="unlimited", word=word)) == (422, code)


@pytest.mark.parametrize("path", ["/api/games", "/api/rooms"])
@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        ({}, (422, "invalid")),
        ({"edition": "unlimited"}, (422, "invalid")),
        ({"edition": "chess", "mode": "free"}, (422, "invalid")),
        ({"edition": "unlimited", "mode": "free", "language": "xx"}, (422, "invalid")),
        ({"puzzle": "zzzzzzzz"}, (404, "not_found")),
        ({"puzzle": "a\0b"}, (404, "not_found")),
        ({"puzzle": "unlimited-pl-2000"}, (404, "not_found")),
        ({"puzzle": "unlimited-en-1"}, (404, "not_found")),
    ],
)
def test_a_bad_choice_of_puzzle_is_refused(player, path, choice, expected):
    assert refusal(player.post(path, **choice)) == expected


def test_a_ghost_shows_its_pace_and_hides_its_letters_until_one_has_finished(player, friend):
    with time_machine.travel("2027-01-10 08:00Z", tick=False) as clock:
        game = player.open(puzzle=seed("horse"))
        clock.shift(3600)
        player.open(puzzle=game["puzzle"])
        clock.shift(4)
        game = player.play(game, "robot")
        assert friend.get(f"/api/ghosts/{game['id']}").status_code == 404
        clock.shift(6.5)
        player.play(game, "horse")
    ghost = friend.get(f"/api/ghosts/{game['id']}").json()
    assert ghost["times"] == [4, 10.5]
    assert ghost["rows"] == [{"word": None, "marks": "pcaaa"}, {"word": None, "marks": "ccccc"}]
    friend.play(friend.open(puzzle=ghost["puzzle"]), "horse")
    assert friend.get(f"/api/ghosts/{game['id']}").json()["rows"][0]["word"] == "robot"
