"""Every route in the table and every socket, tried by an outsider on each kind of closed site."""

from collections import defaultdict
from contextlib import closing
from urllib.parse import parse_qs, urlsplit
from uuid import uuid4

import pytest
from django.test import Client
from websockets.exceptions import InvalidStatus

from tests.support.accounts import accepted, new_name, sign_out, sign_up
from tests.support.closed_sites import PHRASE, give_passphrase
from tests.support.players import RemotePlayer, Socket
from tests.support.routes import BEFORE_SIGNING_IN, BEFORE_THE_GATE, ROUTES

# The setting that closes the site, where a page then leads, and the paths that stay open.
DOORS = {
    "passphrase": (("PASSPHRASE", PHRASE), "/gate/", BEFORE_THE_GATE),
    "accounts": (("ACCOUNTS_ONLY", True), "/accounts/login/", BEFORE_THE_GATE | BEFORE_SIGNING_IN),
}


@pytest.mark.parametrize("door", DOORS)
def test_an_outsider_gets_nothing_but_the_way_in(local_server, settings, door):
    setting, way_in, still_open = DOORS[door]
    former_guest = Client()
    assert former_guest.patch("/api/me", {"name": "Ada"}, "application/json").status_code == 200
    setattr(settings, *setting)
    let_through = set()
    for route in ROUTES:
        path = route.path.format_map(defaultdict(uuid4, change=1, user=1))
        for client in (Client(), former_guest):
            response = client.generic(route.method, path)
            onward = urlsplit(response.get("Location", ""))
            if path.startswith("/api/"):
                assert (response.status_code, response.json()["code"]) == (403, "forbidden"), route
            elif (onward.path, response.content) != (way_in, b""):
                let_through.add(route.path)
            elif route.method == "GET":
                assert parse_qs(onward.query) == {"next": [path]}
    assert let_through == still_open


@pytest.mark.parametrize("door", DOORS)
def test_an_outsiders_socket_is_closed_on_any_path_and_an_insiders_is_not(local_server, settings, door):
    player = RemotePlayer(local_server)
    code = player.open_room()
    setattr(settings, *DOORS[door][0])
    cookies = {"Cookie": f"guest={player.http.cookies['guest']}; passphrase=old; sessionid={'x' * 32}"}
    for path in (f"/ws/rooms/{code}", "/ws/leaderboard", "/ws/yet-to-come"):
        socket = Socket(local_server.url + path + "?", "", cookies, origin=local_server.url)
        assert (socket.close_code(), socket.received) == (4401, [])
    with pytest.raises(InvalidStatus):
        Socket(local_server.url, code, cookies, origin="http://elsewhere.test")
    accepted(give_passphrase(player)) if door == "passphrase" else sign_up(player, new_name())
    with closing(player.join(code)) as seated:
        assert seated.state["host"] == seated.state["you"]


def test_a_socket_whose_session_ends_before_it_joins_does_not_join_as_a_guest(local_server, settings):
    player = RemotePlayer(local_server)
    sign_up(player, new_name())
    settings.ACCOUNTS_ONLY = True
    socket = player.connect(player.open_room())
    assert socket.refusal("sync")
    sign_out(player)
    socket.send("join", name="Ada")
    assert socket.close_code() == 4401
