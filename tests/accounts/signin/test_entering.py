import unicodedata

import pytest
import time_machine
from django.contrib.auth.models import User
from django.utils import timezone

from accounts.models import Player
from accounts.signin.forms import SignUpForm
from tests.support.accounts import (
    PASSWORD,
    accepted,
    download,
    me,
    problems,
    sign_in,
    sign_out,
    sign_up,
    signed_in_as,
    submit,
    try_sign_in,
)
from tests.support.players import LocalPlayer

SLOWED = "Too many wrong passwords. Wait five minutes and try again."


def test_signing_up_keeps_the_guests_settings_under_the_name_typed(player):
    chosen = {"name": "Lady L", "theme": "dark", "hard": True, "timezone": "Asia/Calcutta", "high_contrast": True}
    player.call("PATCH", "/api/me", chosen)
    sign_up(player)
    assert signed_in_as(player) == "ada"
    assert me(player).items() >= (chosen | {"name": "Ada"}).items()
    assert "You are signed in as Ada." in player.get("/").text
    assert Player.objects.get().user.username == "ada"


def test_a_guest_hidden_by_an_admin_stays_hidden(player):
    player.open()
    Player.objects.update(hidden=True)
    sign_up(player)
    assert Player.objects.get().hidden


@pytest.mark.parametrize(("fields", "public"), [({}, False), ({"public": "on"}, True)])
def test_the_public_boards_need_a_yes_at_sign_up(player, fields, public):
    sign_up(player, **fields)
    assert me(player)["public"] is public


def test_after_signing_out_the_guest_cookie_opens_nothing_of_the_account(player):
    game = player.open()
    sign_up(player)
    sign_out(player)
    assert player.get(f"/api/games/{game['id']}").status_code == 404
    assert (signed_in_as(player), download(player)["games"], me(player)["name"]) == (None, [], "")


@pytest.mark.parametrize("typed", ["Žofia Ďurčová", "ŽOFIA  ĎURČOVÁ", unicodedata.normalize("NFD", "žofia ďurčová")])
def test_case_spacing_and_composition_do_not_make_another_name(player, friend, typed):
    sign_up(player, "Žofia Ďurčová")
    taken = submit(friend, "/accounts/signup/", username=typed, password1=PASSWORD)
    assert problems(taken) == ["That name is taken. Try another."]
    sign_in(friend, typed)
    assert me(friend)["name"] == "Žofia Ďurčová"


def test_a_name_taken_at_the_last_moment_is_refused_and_loses_nothing(player, monkeypatch):
    game, save = player.open(), SignUpForm.save
    monkeypatch.setattr(SignUpForm, "save", lambda *args: User.objects.create(username="ada") and save(*args))
    late = submit(player, "/accounts/signup/", username="Ada", password1=PASSWORD)
    assert problems(late) == ["That name is taken. Try another."]
    assert player.reload(game) == game


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *[("username", name) for name in ["", " ", "a\0b", "<b>x</b>", "a\u202eb", "x" * 10_000, "㍿" * 40]],
        *[("password1", password) for password in ["", "short", "password", "long enough\0", "x" * 10_000]],
        *[("email", email) for email in ["nope", "a\0@example.com", "a" * 300 + "@example.com"]],
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_a_bad_field_is_named_and_makes_no_account(player, field, value):
    response = submit(player, "/accounts/signup/", **{"username": "Ada", "password1": PASSWORD, field: value})
    assert list(response.context["form"].errors) == [field]
    assert not User.objects.exists()


@pytest.mark.parametrize("name", ["a\0b", "x" * 10_000, "nobody"], ids=["nul", "long", "unknown"])
def test_a_bad_name_does_not_sign_in(player, name):
    assert len(problems(try_sign_in(player, name))) == 1
    assert signed_in_as(player) is None


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [("/race/", "/race/"), ("//elsewhere.test/", "/"), ("https://elsewhere.test/", "/"), ("http://[", "/"), ("x", "/")],
)
def test_signing_in_and_out_lead_only_to_this_site(player, wanted, reached):
    assert sign_up(player, next=wanted) == reached
    assert accepted(submit(player, "/accounts/logout/", next=wanted)) == reached
    player.open_room()
    assert sign_in(player, keep=False, next=wanted) == reached


def test_thirty_people_behind_one_address_sign_up_and_in_at_once(db):
    for number in range(30):
        pupil = LocalPlayer()
        sign_up(pupil, f"pupil {number}")
        sign_out(pupil)
        assert problems(try_sign_in(pupil, f"pupil {number}", "a slip")) == ["That name and password do not match."]
        sign_in(pupil, f"pupil {number}")
    assert User.objects.count() == 30


def test_five_wrong_passwords_close_one_account_for_five_minutes(player, friend):
    sign_up(player, "Žofia")
    sign_up(LocalPlayer(), "Bob")
    for port, spelling in enumerate(["žofia", "Žofia", "ŽOFIA", "Z\u030cofia", " žofia"], 8000):
        wrong = {"login": spelling, "password": "wrong"}
        assert SLOWED not in problems(friend.client.post("/accounts/login/", wrong, HTTP_HOST=f"localhost:{port}"))
    assert problems(try_sign_in(friend, "Žofia")) == [SLOWED]
    sign_in(LocalPlayer(), "Bob")
    with time_machine.travel(timezone.now().timestamp() + 301):
        sign_in(friend, "Žofia")


@pytest.mark.parametrize("path", ["/admin/login/", "/accounts/login/"])
def test_a_superuser_made_by_the_command_signs_in_and_plays(player, path):
    User.objects.create_superuser("Šéf", password=PASSWORD)
    accepted(submit(player, path, username="Šéf", login="Šéf", password=PASSWORD))
    assert player.get("/admin/").status_code == 200
    assert me(player)["name"] == "Šéf"
    assert Player.objects.get(games=player.open()["id"]).user.username == "Šéf"


def test_guessing_on_the_admins_page_is_slowed_too(player):
    User.objects.create_superuser("root", password=PASSWORD)
    for _ in range(5):
        assert SLOWED not in problems(submit(player, "/admin/login/", username="root", password="wrong"))
    assert problems(submit(player, "/admin/login/", username="root", password=PASSWORD)) == [SLOWED]
    assert problems(try_sign_in(player, "root")) == [SLOWED]


def test_a_player_cannot_sign_in_on_the_admins_page(player, friend):
    sign_up(player)
    assert "staff account" in problems(submit(friend, "/admin/login/", username="ada", password=PASSWORD))[0]


def test_a_deactivated_account_is_told_so(player, friend):
    sign_up(player)
    User.objects.update(is_active=False)
    response = try_sign_in(friend)
    assert (response.status_code, "switched off" in response.text) == (403, True)


@pytest.mark.parametrize("page", ["email", "reauthenticate", "confirm-email", "login/code/confirm", "inactive"])
def test_allauths_other_pages_are_not_there(player, page):
    sign_up(player)
    assert player.get(f"/accounts/{page}/").status_code == 404
