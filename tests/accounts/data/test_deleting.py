from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.utils import timezone

from accounts.data import deleting
from accounts.models import Player
from game.models import Game, Round, Seat
from tests.support.accounts import (
    accepted,
    administrator,
    delete_account,
    download,
    problems,
    sign_up,
    signed_in_as,
    submit,
)
from tests.support.players import LocalPlayer, misses
from tests.support.seating import sit, start, stored, view


@pytest.fixture
def race(player, friend):
    """Ada hosts, has won her board, and waits for Bob."""
    sign_up(player)
    code = player.open_room()
    sit(player, code, "Ada")
    sit(friend, code, "Bob")
    answer = start(code)
    player.play(view(player, code)["game"], answer)
    return code, [misses(answer)[0], answer]


def idle_for(days):
    Player.objects.update(seen_at=timezone.now() - timedelta(days=days))


def by_the_player(player):
    delete_account(player)


def by_an_admin_as_a_user(player):
    accepted(submit(administrator(), f"/admin/auth/user/{stored(player).user_id}/delete/", post="yes"))


def by_an_admin_as_a_player(player):
    accepted(submit(administrator(), f"/admin/accounts/player/{stored(player).id}/delete/", post="yes"))


@pytest.mark.parametrize("delete", [by_the_player, by_an_admin_as_a_user, by_an_admin_as_a_player])
def test_a_deleted_player_leaves_results_whole_and_nameless(player, friend, race, delete):
    code, words = race
    friend.play(view(friend, code)["game"], *words)
    player.open(mode="daily")
    assert [(each["name"], each["rank"]) for each in download(player)["races"]] == [("Ada", 1)]
    path = f"/api/results/{Round.objects.get().id}"
    expected = friend.ok(friend.get(path))
    expected["racers"][0]["name"] = "—"
    delete(player)
    assert friend.ok(friend.get(path)) == expected
    assert (Game.objects.count(), [seat.name for seat in Seat.objects.all()]) == (2, ["Bob"])
    assert not Player.objects.filter(name="Ada").exists()


def test_a_race_goes_on_under_a_new_host(player, friend, race):
    code, words = race
    delete_account(player)
    state = view(friend, code)
    assert (state["host"], state["phase"]) == (state["you"], "racing")
    friend.play(state["game"], *words)
    assert [(racer["name"], racer["rank"]) for racer in view(friend, code)["racers"]] == [("—", 1), ("Bob", 2)]


def test_nobody_waits_for_a_deleted_racer(player, friend, race):
    sign_up(friend, "Bob")
    delete_account(friend)
    assert view(player, race[0])["phase"] == "results"


def test_deleting_needs_the_password_and_frees_the_name(player):
    sign_up(player)
    assert problems(submit(player, "/account/delete/", password="wrong")) == ["That is not your password."]
    assert signed_in_as(player) == "ada"
    delete_account(player)
    assert (signed_in_as(player), User.objects.count(), Player.objects.count()) == (None, 0, 0)
    sign_up(player)


def test_only_guests_idle_for_over_a_year_are_removed(player, friend, race, monkeypatch, capsys):
    monkeypatch.setattr(deleting, "BATCH_SIZE", 2)
    for _ in range(4):
        LocalPlayer().open()
    idle_for(368)
    recent = Player.objects.create(seen_at=timezone.now() - timedelta(days=365))
    call_command("remove_idle_guests")
    assert capsys.readouterr().out == "Idle guests removed: 5\n"
    assert set(Player.objects.all()) == {stored(player), recent}
    assert [racer["name"] for racer in view(player, race[0])["racers"]] == ["Ada", "—"]
    assert Game.objects.count() == 2


@pytest.mark.parametrize(
    "visit",
    [
        lambda player, game: player.get("/"),
        lambda player, game: player.open(),
        lambda player, game: player.guess(game, "horse", 1),
        lambda player, game: player.hint(game, 1),
    ],
    ids=["page", "opening", "guess", "hint"],
)
def test_any_visit_keeps_a_guest(player, visit):
    game = player.open()
    idle_for(400)
    visit(player, game)
    assert deleting.remove_idle_guests() == 0
