import unicodedata

import pytest

from config.environment import Limit
from tests.support.accounts import accepted, problems, sign_up, submit
from tests.support.closed_sites import PHRASE, give_passphrase


@pytest.fixture(autouse=True)
def _passphrase(settings):
    settings.PASSPHRASE = PHRASE


def test_a_link_leads_through_the_gate_and_on(player):
    gate = accepted(player.get("/stats/?edition=unlimited"))
    assert accepted(submit(player, gate, passphrase=PHRASE)) == "/stats/?edition=unlimited"
    assert player.get("/stats/").status_code == 200
    assert accepted(player.get(gate)) == "/stats/?edition=unlimited"


def test_the_gate_leads_to_no_other_site(player):
    assert accepted(give_passphrase(player, query="?next=//elsewhere.test/")) == "/"


def test_a_form_from_an_old_tab_leads_back_to_its_page(player):
    response = player.client.post("/groups/x/race", headers={"Referer": "http://testserver/groups/"})
    assert accepted(response) == "/gate/?next=%2Fgroups%2F"


def test_a_script_is_refused_and_not_handed_the_gate(player):
    assert player.client.get("/leaderboard/live", headers={"Sec-Fetch-Mode": "cors"}).status_code == 403


def test_spaces_and_the_way_accents_are_typed_do_not_matter(player):
    accepted(give_passphrase(player, unicodedata.normalize("NFD", " modrá  veľryba ")))


def test_changing_the_passphrase_shuts_out_the_old_one_even_with_an_account(player, settings):
    accepted(give_passphrase(player))
    sign_up(player)
    settings.PASSPHRASE = "something else"
    assert player.get("/api/me").json()["code"] == "forbidden"
    assert problems(give_passphrase(player)) == ["That's not it. Check the spelling and the capitals."]


def test_wrong_passphrases_are_limited_and_right_ones_are_not(player, friend, settings):
    settings.LIMITS = settings.LIMITS | {"passphrases": Limit(2, 60)}
    for _ in range(3):
        accepted(give_passphrase(friend))
        friend.client.cookies.clear()
    assert [give_passphrase(player, each).status_code for each in ("a", "b", "c", PHRASE)] == [200, 200, 429, 429]


def test_with_accounts_only_the_gate_comes_first_and_then_signing_in(player, settings):
    settings.ACCOUNTS_ONLY = True
    assert accepted(player.get("/accounts/signup/")).startswith("/gate/")
    accepted(give_passphrase(player))
    assert accepted(player.get("/race/")) == "/accounts/login/?next=%2Frace%2F"
    assert sign_up(player, next="/race/") == "/race/"
    assert player.get("/race/").status_code == 200
