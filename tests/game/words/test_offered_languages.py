"""Which languages a site offers, and what one that nobody plays costs."""

from importlib import import_module

import pytest
from django.apps import apps
from django.core.exceptions import ImproperlyConfigured

from accounts.models import Player
from config import environment
from config.operations import checks
from game.rules.editions import EDITIONS
from tests.support.players import LocalPlayer, RemotePlayer, misses
from wordlists import languages

keep_english = import_module("game.migrations.0016_keep_english").keep_english


@pytest.mark.parametrize("language", languages.languages())
@pytest.mark.parametrize("edition", EDITIONS)
def test_every_language_has_both_games_and_matches(player, edition, language):
    game = player.open(edition=edition, mode="daily", language=language)
    assert player.play(game, misses("x" * game["length"], language)[0])["rows"]
    player.ok(player.post("/api/matches", edition=edition, language=language))


def test_a_page_reads_no_list(player):
    languages._words.cache_clear()
    assert [player.get(path).status_code for path in ("/", "/unlimited/", "/race/", "/leaderboard/")] == [200] * 4
    assert languages._words.cache_info().currsize == 0


def test_a_game_in_a_language_that_was_switched_off_can_be_finished(player, friend, settings):
    game = player.open(puzzle=friend.challenge("pomme", language="fr"))
    settings.OFFERED_LANGUAGES = ["de"]
    assert player.get(f"/p/{game['puzzle']}").status_code == 200
    assert player.play(game, "pomme")["status"] == "won"
    assert player.get("/stats/").status_code == 200


def test_an_unknown_language_is_named_with_the_known_ones(monkeypatch):
    monkeypatch.setenv("WORDRACE_LANGUAGES", "DE, en")
    assert environment.some_of("WORDRACE_LANGUAGES", ["en", "de"]) == ["de", "en"]
    with pytest.raises(ImproperlyConfigured, match=r"WORDRACE_LANGUAGES must be some of these.*: en,fr\."):
        environment.some_of("WORDRACE_LANGUAGES", ["en", "fr"])


def test_a_choice_that_leaves_a_game_without_words_is_refused(settings):
    assert checks.every_game_has_words() == []
    settings.OFFERED_LANGUAGES = ["qaa"]
    assert "one that has words for Daily Word" in checks.every_game_has_words()[-1].msg


def test_a_host_chooses_the_languages_and_the_first_is_the_sites_own(start_server):
    server = start_server(WORDRACE_LANGUAGES="es,de")
    for accepted, opened in [("fr", "es"), ("en", "es"), ("de-CH", "de")]:
        page = RemotePlayer(server, **{"Accept-Language": accepted}).get("/").text
        assert f'<html lang="{opened}"' in page
        assert ("Deutsch" in page, "Français" in page, "English" in page) == (True, False, False)
    visitor = RemotePlayer(server)
    assert visitor.open(language="de")["language"] == "de"
    assert visitor.post("/api/games", edition="unlimited", mode="free", language="fr").json()["code"] == "invalid"
    assert [visitor.get(path).status_code for path in ("/unlimited/fr/", "/words/?language=fr")] == [404, 404]
    pages = ["/unlimited/", "/race/", "/stats/", "/leaderboard/", "/words/", "/finder/", "/packs/new/", "/groups/"]
    assert {visitor.get(path).status_code for path in pages} == {200}


def test_an_upgrade_keeps_in_english_what_was_played_only_in_english(db):
    def chosen_after(*played):
        player = LocalPlayer()
        for edition, language in played:
            game = player.open(edition=edition, language=language)
            player.play(game, misses("x" * game["length"], language)[0])
        Player.objects.update(puzzle_languages={})
        keep_english(apps, None)
        return Player.objects.get(games=game["id"]).puzzle_languages

    english = [("unlimited", "en"), ("daily-word", "en")]
    assert chosen_after(*english) == dict(english)
    assert chosen_after(*english, ("daily-word", "sk")) == {"unlimited": "en"}
    assert chosen_after(("daily-word", "cs")) == {}


def test_a_chosen_interface_that_was_switched_off_gives_way_to_the_browsers(player, settings):
    player.ok(player.call("PATCH", "/api/me", {"language": "fr"}))
    settings.LANGUAGES = [("en", "en"), ("de", "de")]
    assert "/catalogue/de.js" in player.client.get("/", headers={"Accept-Language": "de"}).text
