import re

from django.contrib.auth.models import User

from game.models import Puzzle
from tests.support.accounts import accepted, administrator, me, sign_up, submit
from tests.support.seating import sit, start, stored, view

PLAYERS = "/admin/accounts/player/"


def act(admin, action, player):
    return submit(admin, PLAYERS, action=action, _selected_action=stored(player).id)


def test_an_admin_finds_hides_and_shows_a_player(player):
    sign_up(player, public="on")
    game = player.open(mode="daily")
    player.play(game, Puzzle.objects.get(key=game["puzzle"]).answer)
    admin = administrator()
    assert list(admin.get(f"{PLAYERS}?q=ada").context["cl"].result_list) == [stored(player)]
    accepted(act(admin, "hide", player))
    board = admin.get("/leaderboard/")
    assert (board.status_code, "Ada" in board.text) == (200, False)
    assert "An admin has hidden you" in player.get("/account/").text
    accepted(act(admin, "show", player))
    assert "Ada" in admin.get("/leaderboard/").text


def test_a_reset_name_is_gone_from_rooms_and_results_too(player):
    sign_up(player, "Rude")
    code = player.open_room()
    sit(player, code, "Ruder")
    start(code)
    accepted(act(administrator(), "reset_names", player))
    name, state = me(player)["name"], view(player, code)
    assert re.fullmatch(r"Player \d{4}", name)
    assert (state["members"][0]["name"], state["racers"][0]["name"]) == (name, name)


def test_staff_without_the_permission_cannot_moderate(player, friend):
    sign_up(friend, "Curator")
    User.objects.update(is_staff=True)
    assert act(friend, "hide", player).status_code == 403
    assert not stored(player).hidden
