import re

import pytest

from tests.support.accounts import sign_up, signed_in_as
from tests.support.backups import backed_up, restore
from tests.support.players import RemotePlayer
from tests.support.servers import Server
from tests.support.sites import running

pytestmark = pytest.mark.slow


def test_only_the_databases_key_is_taken_and_changing_it_keeps_everyone(tmp_path):
    with running(server := Server(tmp_path, SECRET_KEY="first" * 10)):
        guest, member = RemotePlayer(server), RemotePlayer(server)
        game = guest.play(guest.open(), "crane")
        sign_up(member)

    for key, command in [("other" * 10, ["serve", "--port", "0"]), ("", ["backup", tmp_path / "copy"])]:
        refused = Server(tmp_path, SECRET_KEY=key).run(*command)
        [line] = refused.stderr.splitlines()
        assert (refused.returncode, "has another secret key" in line) == (1, True)
    assert not {"copy", "secret-key"} & {each.name for each in tmp_path.iterdir()}

    backup = backed_up(server)
    [new] = re.findall("SECRET_KEY=(.+)", server.run("change_key").stdout)
    server.environment["SECRET_KEY"] = new
    for step in (lambda: None, lambda: restore(server, backup, "--replace").check_returncode()):
        step()
        with running(server):
            assert (guest.reload(game)["rows"], signed_in_as(member)) == (game["rows"], "ada")


def test_two_installations_on_one_host_keep_their_guests(server, start_server):
    other = start_server()
    player = RemotePlayer(server)
    first, cookie = player.play(player.open(), "crane"), player.http.cookies["guest"]
    player.http.base_url = other.url
    player.get("/")
    second = player.play(player.open(), "slate")
    for site, game in [(server, first), (other, second)]:
        player.http.base_url = site.url
        player.get("/")
        assert player.reload(game)["rows"] == game["rows"]
    assert player.http.cookies["guest"] == cookie
