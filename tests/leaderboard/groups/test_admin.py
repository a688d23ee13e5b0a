from datetime import timedelta

from django.utils import timezone

from accounts.models import Player
from game.models import Game, Puzzle
from leaderboard.models import Group, Standing
from tests.support.accounts import accepted, administrator, submit
from tests.support.curating import Curator
from tests.support.seating import sit

GROUPS = "/admin/leaderboard/group/"


def new_group(player, name):
    accepted(submit(player, "/groups/", game="unlimited en", group_name=name, name="Ada"))
    return Group.objects.get(name=name)


def win(player, mode):
    game = player.open(mode=mode)
    return player.play(game, Puzzle.objects.get(key=game["puzzle"]).answer)["id"]


def test_a_group_is_found_renamed_closed_and_deleted(player, friend):
    group, admin = new_group(player, "Zlí Žiaci"), administrator()
    new_group(friend, "Family")
    win(player, "daily")
    assert list(admin.get(f"{GROUPS}?q=ziaci").context["cl"].result_list) == [group]
    assert "keep it friendly" in submit(admin, f"{GROUPS}{group.id}/change/", name="Kokoti").text
    accepted(submit(admin, f"{GROUPS}{group.id}/change/", name="Class 4B"))
    assert "Class 4B" in player.get(group.path).text

    assert friend.get(group.invitation_path).status_code == 200
    accepted(submit(admin, GROUPS, action="close", _selected_action=group.id))
    assert friend.get(group.invitation_path).status_code == 404

    assert Standing.objects.exists()
    accepted(submit(admin, f"{GROUPS}{group.id}/delete/", post="yes"))
    assert (player.get(group.path).status_code, Standing.objects.count(), Game.objects.count()) == (404, 0, 1)


def test_the_front_page_says_how_much_is_played(player, friend):
    win(player, "daily")
    win(player, "free")
    Game.objects.filter(id=win(friend, "free")).update(finished_at=timezone.now() - timedelta(days=10))
    sit(player, player.open_room(), "Ada")
    activity = administrator().get("/admin/").context["activity"]
    assert (activity.players, activity.games, activity.in_rooms) == ([1, 1, 2], [2, 2, 3], 1)


def test_the_front_page_leads_to_rude_names_stored_before(player):
    admin = administrator()
    new_group(player, "Family")
    assert "looks rude" not in admin.get("/admin/").text
    rude = Player.objects.create(name="Sh1thead")
    Group.objects.update(name="Kokoti")
    front = admin.get("/admin/").text
    assert "1 player has a name that looks rude" in front
    assert "1 group has a name that looks rude" in front
    assert list(admin.get("/admin/accounts/player/?names=rude").context["cl"].result_list) == [rude]
    curators = Curator().client.get("/admin/").text
    assert "looks rude" not in curators
    assert "How much is played" not in curators
