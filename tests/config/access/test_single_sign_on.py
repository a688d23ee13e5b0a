import time
from datetime import timedelta
from urllib.parse import urlsplit

import httpx
import pytest
import requests
from allauth.socialaccount.models import SocialAccount
from django.contrib.auth.models import User

from config.access import provider_adapter
from config.access.provider_adapter import ProviderClient
from config.environment import identity_providers
from config.models import Invitation
from tests.support.accounts import PASSWORD, accepted, download, me, problems, sign_out, sign_up, signed_in_as, submit
from tests.support.identity_provider import enrol, identity_provider
from tests.support.services import free_port

pytestmark = pytest.mark.slow
START = "/accounts/oidc/sso/login/"


@pytest.fixture(scope="module")
def issuer():
    with identity_provider() as address:
        enrol(address, "ada", name="Ada", email="ada@example.org", email_verified=True)
        yield address


@pytest.fixture(autouse=True)
def use_provider(issuer, settings, monkeypatch, db):
    def use(address):
        for name, value in {"ISSUER": address, "CLIENT_ID": "words", "SECRET": "hush"}.items():
            monkeypatch.setenv(f"WORDRACE_OIDC_{name}", value)
        settings.SOCIALACCOUNT_PROVIDERS = {"openid_connect": {"APPS": identity_providers()}}

    settings.SINGLE_SIGN_ON = True
    use(issuer)
    return use


def way_back(player, start=START, answer=None, **fields):
    address = submit(player, start, **fields).context["address"]
    back = urlsplit(accepted(httpx.post(address, data=answer or {"sub": "ada"}, verify=False)))
    return f"{back.path}?{back.query}"


def round_trip(player, *args, **kwargs):
    return player.get(way_back(player, *args, **kwargs))


def test_a_first_sign_in_makes_an_account_with_the_guests_games_and_nothing_but_a_name(player, friend):
    game = player.play(player.open(), "crane")
    assert accepted(round_trip(player, next="/stats/")) == "/stats/"
    accepted(round_trip(friend))
    assert (friend.reload(game)["rows"], me(friend)["name"]) == (game["rows"], "Ada")
    assert (User.objects.get().email, SocialAccount.objects.get().extra_data) == ("", {})
    assert len(download(friend)["single_sign_on"]) == 1


def test_a_later_sign_in_asks_about_the_guest(player, friend):
    round_trip(player)
    friend.play(friend.open(), "crane")
    assert accepted(round_trip(friend)).startswith("/account/keep/")


def test_a_matching_address_and_name_take_over_nothing(player, friend):
    sign_up(friend, "Ada", email="ada@example.org")
    accepted(round_trip(player))
    assert (signed_in_as(friend), signed_in_as(player)) == ("ada", "ada_2")


def test_the_same_subject_at_another_provider_is_another_person(player, friend, issuer, use_provider):
    round_trip(player)
    use_provider(issuer.replace("127.0.0.1", "localhost"))
    round_trip(friend)
    assert (signed_in_as(player), signed_in_as(friend)) == ("ada", "ada_2")


def test_an_account_is_connected_with_its_password(player, friend):
    sign_up(player, "Lovelace")
    assert problems(submit(player, "/accounts/connect/", password="wrong"))
    assert accepted(round_trip(player, "/accounts/connect/", password=PASSWORD)) == "/account/"
    sign_up(friend, "Ben")
    round_trip(friend, "/accounts/connect/", password=PASSWORD)
    assert "someone else" in friend.get("/account/").text
    sign_out(player)
    round_trip(player)
    assert (signed_in_as(player), signed_in_as(friend)) == ("lovelace", "ben")


def test_deleting_takes_a_fresh_word_from_the_provider_about_the_same_person(player, friend, clock):
    round_trip(player)
    round_trip(friend, answer={"sub": "ben"})
    clock.shift(timedelta(minutes=6))
    assert submit(player, "/account/delete/").status_code == 200
    clock.shift(timedelta(minutes=-6))
    round_trip(player, answer={"sub": "ben"}, next="/account/delete/")
    assert signed_in_as(player) == "ada"
    clock.shift(timedelta(minutes=6))
    assert accepted(round_trip(player, next="/account/delete/")) == "/account/delete/"
    assert accepted(submit(player, "/account/delete/")) == "/"
    assert (User.objects.count(), SocialAccount.objects.count()) == (1, 1)


def test_with_sign_up_closed_a_newcomer_needs_an_invitation(player, settings):
    settings.OIDC_SIGNUP_OPEN = False
    assert "need an invite" in round_trip(player, invitation="0" * 32).text
    assert not User.objects.exists()
    accepted(round_trip(player, invitation=Invitation.objects.create().token))
    assert Invitation.objects.get().places == 0
    sign_out(player)
    round_trip(player)
    assert signed_in_as(player) == "ada"


def test_a_deactivated_account_stays_out(player):
    round_trip(player)
    sign_out(player)
    User.objects.update(is_active=False)
    assert round_trip(player).status_code == 403


def test_the_way_back_works_once_and_in_one_browser(player, friend):
    back = way_back(player)
    assert accepted(friend.get(back)) == "/accounts/login/"
    assert [accepted(player.get(back)) for _ in range(2)] == ["/", "/"]
    assert (signed_in_as(player), signed_in_as(friend)) == ("ada", None)


def test_a_refusal_or_a_provider_that_is_down_leads_back_to_signing_in(player, use_provider):
    again = "/accounts/login/?next=%2Frace%2F"
    assert accepted(round_trip(player, answer={"action": "deny"}, next="/race/")).startswith("/accounts/login/")
    use_provider(f"http://127.0.0.1:{free_port()}")
    assert accepted(submit(player, START, next="/race/")) == again
    assert "go through" in player.get(again).text


def open_page(player, path="/stats/"):
    return player.client.get(path, headers={"Accept": "text/html"})


def test_a_session_ends_seven_days_after_the_provider_last_vouched(player, clock):
    round_trip(player)
    clock.shift(timedelta(days=6))
    submit(player, START)
    assert signed_in_as(player) == "ada"
    clock.shift(timedelta(days=1, seconds=1))
    assert signed_in_as(player) is None


@pytest.mark.parametrize(
    ("answer", "holder"), [({"sub": "ada"}, "ada"), ({"sub": "ben"}, None), ({"action": "deny"}, None)]
)
def test_a_lapsed_session_is_renewed_only_for_the_same_person(player, clock, answer, holder):
    clock.shift(timedelta(days=-8))
    round_trip(player)
    clock.shift(timedelta(days=8))
    address = player.get(accepted(open_page(player))).context["address"]
    assert "prompt=none" in address
    back = urlsplit(accepted(httpx.post(address.replace("prompt=none", ""), data=answer)))
    player.get(f"{back.path}?{back.query}")
    assert (signed_in_as(player), open_page(player).status_code) == (holder, 200)


def test_a_provider_that_does_not_ask_again_confirms_nothing(player, clock, monkeypatch):
    round_trip(player)
    monkeypatch.setattr(provider_adapter, "_authenticated_at", lambda id_token: time.time() - 3600)
    assert "max_age=0" in submit(player, START).context["address"]
    round_trip(player, next="/account/delete/")
    assert submit(player, "/account/delete/").status_code == 200


@pytest.mark.parametrize(("offered", "in_header"), [(None, True), (["client_secret_post"], False)])
def test_the_client_follows_the_providers_configuration(player, issuer, monkeypatch, offered, in_header):
    config = httpx.get(f"{issuer}/.well-known/openid-configuration").json()
    config["authorization_endpoint"] += "?tenant=school"
    config.pop("token_endpoint_auth_methods_supported", None)
    config |= {"token_endpoint_auth_methods_supported": offered} if offered else {}
    monkeypatch.setattr(ProviderClient, "openid_config", config)
    sent, send = [], requests.Session.send
    monkeypatch.setattr(requests.Session, "send", lambda *given, **more: sent.append(given[1]) or send(*given, **more))

    assert "?tenant=school&" in submit(player, START).context["address"]
    round_trip(player)
    [for_token] = [each for each in sent if each.url == config["token_endpoint"]]
    assert (signed_in_as(player), "Authorization" in for_token.headers) == ("ada", in_header)
