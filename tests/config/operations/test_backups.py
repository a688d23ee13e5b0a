import subprocess
from types import SimpleNamespace

import pytest

from tests.support.accounts import sign_up
from tests.support.backups import backed_up, restore, rows
from tests.support.players import RemotePlayer, misses
from tests.support.servers import Server
from tests.support.services import program
from tests.support.sites import running

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """A backup of a running SQLite server with a guest in mid-game, an account, and a race's results."""
    folder = tmp_path_factory.mktemp("original")
    with running(Server(folder)) as [server]:
        guest, member = RemotePlayer(server), RemotePlayer(server)
        sign_up(member, "ada")
        game = guest.open(edition="daily-word", language="sk")
        game = guest.play(game, misses(server.answer(game["puzzle"]), "sk")[0])
        daily = member.open(mode="daily")
        member.play(daily, server.answer(daily["puzzle"]))
        socket = member.join(member.open_room())
        socket.send("start")
        socket.send("end")
        results = socket.until(lambda state: state["phase"] == "results")["results"]
        # As a restore does, this makes the answers' rows of a language that has been played since the start.
        assert server.run("migrate").returncode == 0
        assert server.run("backup", folder / "backup.gz").returncode == 0
        socket.close()
    assert (folder / "backup.gz").stat().st_mode & 0o077 == 0
    backup = (folder / "backup.gz").read_bytes()
    return SimpleNamespace(server=server, backup=backup, guest=guest, member=member, game=game, results=results)


@pytest.fixture(scope="module")
def moved(original, postgres, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("moved"), DATABASE_URL=postgres.new_database())
    result = restore(server, original.backup)
    assert result.returncode == 0, result.stderr
    return server


def test_every_row_survives_sqlite_to_postgres_to_sqlite(original, moved):
    assert b"already has players" in restore(original.server, original.backup).stderr
    original.server.query("UPDATE accounts_player SET name = 'Spoilt'")
    assert restore(original.server, backed_up(moved), "--replace").returncode == 0
    assert rows(backed_up(original.server)) ^ rows(original.backup) == set()


def test_players_carry_on_with_their_cookies_after_a_move_and_a_pg_dump(original, moved, postgres):
    copy = Server(moved.data_dir, DATABASE_URL=postgres.new_database())
    dump = subprocess.check_output([program("pg_dump"), "--format=custom", moved.environment["DATABASE_URL"]])
    subprocess.run([program("pg_restore"), "--dbname", copy.environment["DATABASE_URL"]], input=dump, check=True)
    with running(copy):
        guest, member = original.guest, original.member
        guest.http.base_url = member.http.base_url = copy.url
        assert guest.reload(original.game)["rows"] == original.game["rows"]
        assert guest.play(original.game, copy.answer(original.game["puzzle"]))["status"] == "won"
        assert member.ok(member.get("/api/me"))["name"] == "ada"
        assert member.open(mode="daily")["status"] == "won"
        assert member.ok(member.get(f"/api{original.results}"))["racers"][0]["name"] == "Ada"
        # New rows get ids after the restored ones.
        sign_up(newcomer := RemotePlayer(copy), "grace")
        newcomer.open_room()
