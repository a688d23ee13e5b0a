import pytest

from accounts.models import Player
from tests.support.accounts import me, sign_in, sign_up

SYDNEY = "Australia/Sydney"


def tell(player, zone=SYDNEY):
    return player.call("PUT", "/api/me/timezone", {"timezone": zone})


def test_a_visitors_zone_is_used_and_makes_no_row(player):
    player.ok(tell(player))
    assert (me(player)["timezone"], Player.objects.count()) == (SYDNEY, 0)


@pytest.mark.parametrize("write", [sign_up, lambda player: player.open()])
def test_it_is_stored_with_their_first_write(player, write):
    tell(player)
    write(player)
    assert Player.objects.get().timezone == SYDNEY


def test_a_stored_player_moves_at_once(player):
    sign_up(player)
    tell(player)
    assert Player.objects.get().timezone == SYDNEY


def test_each_page_says_which_zone_the_server_has(player, friend):
    sign_up(player)
    tell(friend)
    sign_in(friend)
    friend.get("/stats/")
    assert friend.client.cookies["timezone"].value == "UTC"


@pytest.mark.parametrize("zone", ["Mars/Olympus", "../x", ""])
def test_an_unknown_zone_is_refused_and_ignored_in_a_cookie(player, zone):
    assert tell(player, zone).json()["code"] == "invalid"
    player.client.cookies["timezone"] = zone
    assert me(player)["timezone"] == "UTC"
