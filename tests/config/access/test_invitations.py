from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.utils import timezone

from config.access.invitations import take_place
from config.models import Invitation
from core.refusals import Refusal
from tests.support.accounts import PASSWORD, accepted, administrator, problems, signed_in_as, submit


@pytest.fixture(autouse=True)
def _closed(settings, db):
    settings.SIGNUP_OPEN = False


def link(**fields):
    return f"/accounts/invite/{Invitation.objects.create(note='7B', **fields).token}"


def accept(player, path, name="Ada"):
    return submit(player, path, username=name, password1=PASSWORD)


def test_nobody_signs_up_without_one(player):
    assert "need an invite" in accept(player, "/accounts/signup/").text
    assert not User.objects.exists()


def test_an_admin_makes_a_link_that_gets_a_newcomer_into_a_closed_site(player, settings):
    settings.ACCOUNTS_ONLY = True
    admin, form = administrator(), {"note": "7B", "places": 1, "expires_at_0": "2999-01-01", "expires_at_1": "12:00"}
    listing = accepted(submit(admin, "/admin/config/invitation/add/", **form))
    path = f"/accounts/invite/{Invitation.objects.get().token}"
    assert f"http://testserver{path}" in admin.get(listing).text
    accepted(accept(player, path))
    assert signed_in_as(player) == "ada"
    assert accepted(player.get(path)) == "/"
    assert "Used up" in admin.get(listing).text


def test_a_guests_games_come_along(player):
    game = player.play(player.open(), "crane")
    accepted(accept(player, link()))
    assert User.objects.get().player.games.get().id.hex == game["id"].replace("-", "")


def test_only_an_account_that_is_made_takes_a_place(player, friend):
    path = link(places=1)
    assert problems(accept(player, path, name="a/b"))
    accepted(accept(player, path))
    refused = accept(friend, path, name="Ben")
    assert (refused.status_code, "This invite has expired" in refused.text) == (404, True)
    # As for someone whose password was being hashed while the last place went.
    with pytest.raises(Refusal):
        take_place(path.rpartition("/")[2])


def test_it_expires(player):
    assert accept(player, link(expires_at=timezone.now() - timedelta(seconds=1))).status_code == 404
