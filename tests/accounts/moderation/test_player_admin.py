import re

import pytest
from django.contrib.auth.models import Permission, User

from accounts.models import Player
from game.models import Entry, Puzzle, Rating, Room
from game.rooms.moderating import delete_room
from tests.support.accounts import accepted, administrator, me, problems, sign_up, submit, try_sign_in
from tests.support.players import misses
from tests.support.seating import sit, start, stored, view

PLAYERS = "/admin/accounts/player/"


def act(admin, action, player):
    return submit(admin, PLAYERS, action=action, _selected_action=stored(player).id)


def page_of(player, part="change"):
    return f"{PLAYERS}{stored(player).id}/{part}/"


def found(admin, path, typed):
    return [str(each) for each in admin.client.get(path, {"q": typed}).context["cl"].result_list]


def make_moderator(player, *permissions):
    sign_up(player, "Mod")
    User.objects.filter(username="mod").update(is_staff=True)
    User.objects.get(username="mod").user_permissions.set(Permission.objects.filter(codename__in=permissions))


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


def test_a_reset_name_holds_until_an_admin_lets_go(player):
    old, gone = player.open_room(), player.open_room()
    for code in (old, gone):
        sit(player, code, "Meanie")
        start(code)
    delete_room(Room.objects.get(code=gone).id)
    accepted(act(admin := administrator(), "reset_names", player))
    given = me(player)["name"]
    assert list(Entry.objects.values_list("name", flat=True)) == [given, given]

    assert sit(player, old, "Meanie").name == sit(player, player.open_room(), "Player").name == given
    assert player.call("PATCH", "/api/me", {"name": "Meanie"}).status_code == 403
    accepted(submit(player, "/account/", name="Meanie", theme="dark"))
    sign_up(player, "Meanie")
    assert player.call("PATCH", "/api/me", {"name": "Meanie"}).status_code == 403
    assert (me(player)["name"], me(player)["theme"]) == (given, "dark")

    accepted(act(admin, "free_names", player))
    assert player.ok(player.call("PATCH", "/api/me", {"name": "Ada"}))["name"] == "Ada"


@pytest.mark.parametrize("board", ["today", "rating"])
def test_a_deactivated_account_is_off_the_boards_until_it_is_activated(player, board):
    sign_up(player, public="on")
    game = player.open(mode="daily")
    player.play(game, Puzzle.objects.get(key=game["puzzle"]).answer)
    ada, admin = stored(player), administrator()
    Rating.objects.create(player=ada, edition="unlimited", language="en", mu=1600, sigma=50, matches=20)
    for action, listed in [("deactivate", []), ("activate", ["Ada"])]:
        accepted(submit(admin, PLAYERS, action=action, _selected_action=ada.id))
        lines = admin.get(f"/leaderboard/?edition=unlimited&board={board}").context["lines"]
        assert [line.name for line in lines] == listed


def test_deleting_a_player_says_that_the_account_goes_and_takes_it(player):
    sign_up(player)
    admin, page = administrator(), page_of(player, "delete")
    assert "Their account goes too" in admin.get(page).text
    accepted(submit(admin, page, post="yes"))
    assert not User.objects.filter(username="ada").exists()
    assert problems(try_sign_in(player))


def test_deleting_several_takes_their_accounts(player, friend):
    sign_up(player)
    chosen = [stored(player).id, stored(friend).id]
    accepted(submit(administrator(), PLAYERS, action="delete_selected", _selected_action=chosen, post="yes"))
    assert not Player.objects.filter(id__in=chosen).exists()
    assert [user.username for user in User.objects.all()] == ["root"]


def test_the_right_to_delete_players_is_no_right_to_touch_accounts(player, friend):
    sign_up(player)
    make_moderator(friend, "change_player", "delete_player")
    assert submit(friend, page_of(player, "delete"), post="yes").status_code == 403
    several = {"action": "delete_selected", "_selected_action": stored(player).id, "post": "yes"}
    assert submit(friend, PLAYERS, **several).status_code == 403
    act(friend, "deactivate", player)
    assert User.objects.get(username="ada").is_active


def test_nobody_shuts_out_themselves_or_those_above_them(friend):
    admin = administrator()
    make_moderator(friend, "change_player", "delete_player", "change_user", "delete_user")
    for who in (admin, friend):
        accepted(act(who, "deactivate", admin))
        assert submit(who, page_of(admin, "delete"), post="yes").status_code == 403
    assert User.objects.get(username="root").is_active


@pytest.mark.parametrize("typed", ["žofia", "zofia", "ŽOFIA", "Z\u030cof", "mala zofia"])
def test_a_search_ignores_capitals_and_accents(player, friend, typed):
    sign_up(player, "Žofia Malá")
    sign_up(friend, "Sofia")
    admin = administrator()
    assert found(admin, PLAYERS, typed) == ["Žofia Malá"]
    assert found(admin, "/admin/auth/user/", typed) == ["žofia_malá"]


def test_a_search_takes_signs_as_they_are_and_knows_names_used_in_rooms(player):
    sign_up(player)
    sit(player, player.open_room(), "[a.*(\\")
    admin = administrator()
    assert (found(admin, PLAYERS, "[a.*(\\"), found(admin, PLAYERS, "A.a")) == (["Ada"], [])


def test_a_players_page_has_their_games_groups_and_actions(player):
    sign_up(player)
    accepted(submit(player, "/groups/", game="unlimited en", group_name="Otters"))
    game = player.open(mode="daily")
    answer = Puzzle.objects.get(key=game["puzzle"]).answer
    player.play(game, misses(answer)[0], answer)
    admin = administrator()
    page = admin.get(page_of(player))
    assert all(each in page.text for each in ("Otters", "2/6", "Reset the name", "Deactivate the account"))
    pressed = submit(admin, PLAYERS, action="hide", _selected_action=stored(player).id, on_its_page="")
    assert accepted(pressed) == page_of(player)
    assert "Stop hiding" in admin.get(page_of(player)).text
