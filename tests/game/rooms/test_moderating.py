"""On two processes and PostgreSQL: the admin is on the first, and sockets on the second."""

from contextlib import closing

import pytest

from game.realtime.broadcast.outbox import NO_PLAYER, NO_ROOM, RECONNECT, SHUT_OUT
from tests.support.accounts import accepted, new_name, sign_up, submit
from tests.support.players import RemotePlayer


@pytest.fixture
def admin(cluster):
    sign_up(admin := RemotePlayer(cluster[0]), name := new_name())
    cluster[0].query("UPDATE auth_user SET is_staff = true, is_superuser = true WHERE username = %s", name)
    return admin


def test_the_host_renames_a_racer_on_every_screen_and_it_outlasts_a_reconnection(cluster):
    host, meanie = RemotePlayer(cluster[0]), RemotePlayer(cluster[0], "Meanie")
    code = host.open_room()
    with closing(host.join(code)) as hosts, closing(meanie.join(code, server=cluster[1], changes=True)) as theirs:
        assert theirs.refusal("join", name="f.u.c.k") == "invalid"
        hosts.send("start")
        theirs.until(lambda state: state["round"] == 1)
        hosts.send("rename", member=theirs.state["you"])
        state = theirs.until(lambda state: "Meanie" not in str(state))
        with closing(meanie.join(code)) as again:
            assert [each["name"] for each in again.state["members"]] == [each["name"] for each in state["members"]]


def test_deactivating_an_account_closes_its_socket(cluster, admin):
    sign_up(player := RemotePlayer(cluster[0]), name := new_name())
    socket = player.join(code := player.open_room(), server=cluster[1])
    [(player_id,)] = cluster[0].query("SELECT id FROM accounts_player WHERE name = %s", name)
    assert str(player_id) in admin.get(f"/admin/accounts/player/?q={name.upper()}").text
    accepted(submit(admin, "/admin/accounts/player/", action="deactivate", _selected_action=str(player_id)))
    assert socket.close_code() == RECONNECT
    open_page = player.connect(code)
    open_page.send("join", resume=True)
    assert open_page.close_code() == NO_PLAYER
    with closing(player.join(code)) as as_guest:
        assert as_guest.state["you"] != socket.state["you"]


@pytest.mark.parametrize(("action", "close_code"), [("close", SHUT_OUT), ("delete_selected", NO_ROOM)])
def test_closing_or_deleting_a_room_ends_its_sockets(cluster, admin, action, close_code):
    host = RemotePlayer(cluster[0])
    socket = host.join(code := host.open_room(), server=cluster[1])
    [(room,)] = cluster[0].query("SELECT id FROM game_room WHERE code = %s", code)
    accepted(submit(admin, "/admin/game/room/", action=action, _selected_action=room, post="yes"))
    assert socket.close_code() == close_code
    assert "removed you" not in socket.received[-1]
