"""What is waiting for a player who comes back: their free game, their language and their statistics."""

import pytest

from tests.support.accounts import download, sign_in, sign_out, sign_up
from tests.support.players import LocalPlayer, misses
from tests.support.puzzles import answer_of, seed


def begin(player, **choice):
    game = player.open(**choice)
    return player.play(game, misses(answer_of(game), game["language"])[0])


def language_of(player, path):
    return player.client.get(path).context["language"]


def test_each_edition_and_language_keeps_its_free_game_waiting(player):
    choices = [{}, {"edition": "daily-word"}, {"edition": "daily-word", "language": "sk"}]
    begun = [begin(player, resume=True, **choice) for choice in choices]
    begin(player, mode="daily")
    assert len({game["id"] for game in begun}) == 3
    assert [player.open(resume=True, **choice) for choice in choices] == begun


def test_without_resume_free_still_gives_a_fresh_word(player):
    begun = begin(player)
    assert player.open()["id"] != begun["id"]
    assert player.open(resume=True) == begun


def test_a_finished_game_a_challenge_and_a_friends_game_are_not_resumed(player, friend):
    player.play(player.open(puzzle=seed("horse")), "horse")
    begin(player, puzzle=friend.challenge("horse"))
    begin(friend)
    assert player.open(resume=True)["rows"] == []


@pytest.mark.parametrize("page", ["", "free/", "archive/"])
def test_the_puzzles_language_is_remembered_apart_from_the_interfaces(player, page):
    player.open(edition="daily-word", language="sk", mode="daily")
    player.open(language="en")
    player.ok(player.call("PATCH", "/api/me", {"language": "cs"}))
    response = player.client.get(f"/daily-word/{page}")
    assert (response.context["language"], response.context["LANGUAGE_CODE"]) == ("sk", "cs")


def test_a_friends_link_or_a_language_left_out_changes_no_choice(player):
    player.open(edition="daily-word", language="sk")
    player.open(puzzle=seed("kotel", "daily-word", "cs"))
    player.open(edition="daily-word")
    assert language_of(player, "/daily-word/") == "sk"
    assert '<option value="daily-word sk" selected>' in player.client.get("/challenge/").text


def test_the_language_is_exported_and_follows_a_guest_into_a_new_account_only(player):
    player.open(edition="daily-word", language="sk")
    sign_up(player)
    assert download(player)["player"]["puzzle_languages"] == {"daily-word": "sk"}
    sign_out(player)
    elsewhere = LocalPlayer()
    begin(elsewhere, edition="daily-word", language="cs")
    sign_in(elsewhere, keep=True)
    assert language_of(elsewhere, "/daily-word/") == "sk"


def test_statistics_open_on_the_game_last_played_in_its_chosen_language(player):
    def shown():
        variant = player.client.get("/stats/").context["variant"]
        return variant.edition.slug, variant.language

    english = begin(player)
    begin(player, edition="daily-word", language="cs", mode="daily")
    player.open(edition="daily-word", language="sk")
    assert shown() == ("daily-word", "sk")
    player.play(english, answer_of(english))
    assert shown() == ("unlimited", "en")


def test_a_page_can_look_at_a_board_without_choosing_its_language(player):
    game = player.open(edition="daily-word", language="sk", remember_language=False)
    assert language_of(player, "/daily-word/") == "en"
    player.open(puzzle=game["puzzle"], remember_language=True)
    assert language_of(player, "/daily-word/") == "sk"
