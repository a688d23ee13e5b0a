import pytest

from game.rules.points import points
from tests.support.markup import elements
from tests.support.puzzles import seed


@pytest.mark.parametrize("link", ["/p/{KEY}", "/p/{key}/", "/p/{KEY}/", "/P/{KEY}", "/p/{key}/?from=chat"])
def test_a_seed_link_survives_capitals_and_a_slash(player, link):
    key = seed("horse")
    page = player.client.get(link.format(key=key, KEY=key.upper()), follow=True)
    assert page.status_code == 200
    assert page.context["page_data"]["choice"] == {"puzzle": key}
    assert player.open(puzzle=key.upper())["puzzle"] == key


def test_so_do_the_other_links_that_friends_send(player):
    daily = player.open(mode="daily")["puzzle"]
    won = player.play(player.open(puzzle=seed("horse")), "horse")["id"]
    for path in (f"/p/{daily}", f"/ghost/{won}", f"/r/{player.open_room()}"):
        assert player.client.get(f"{path.upper()}/", follow=True).status_code == 200, path


@pytest.mark.parametrize("path", ["/p/NOTHING/", "/GHOST/X", "/ghost/x", "/p/a//"])
def test_a_link_to_nothing_is_still_not_found(player, path):
    assert player.client.get(path, follow=True).status_code == 404


def test_a_dailys_other_languages_are_those_of_its_own_day(player):
    links = [link.get("href") for link in elements(player.client.get("/p/daily-word-sk-300"), "a")]
    assert {"/p/daily-word-en-300", "/p/daily-word-cs-300"} <= set(links)


def test_a_challenge_promises_no_noun(player, friend):
    key = friend.challenge("jumped", "daily-word")
    ghost = player.play(player.open(puzzle=key), "jumped")["id"]
    for path in (f"/p/{key}", f"/ghost/{ghost}"):
        page = player.client.get(path).text
        assert "hidden noun" not in page
        assert "any form of any word" in page
    assert "hidden noun" in player.client.get("/daily-word/").text


def test_the_costs_that_the_board_names_are_those_of_the_rules(player):
    def score(hints=0, hard=False):
        return points(won=True, guesses=1, max_guesses=6, hints=hints, hard=hard)

    page = player.client.get("/unlimited/").text
    assert f"\N{MINUS SIGN}{score() - score(hints=1)} pts" in page
    assert f"its {score(hard=True) - score()} bonus points" in page
