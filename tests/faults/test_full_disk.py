import sys

import httpx
import psutil
import pytest

from tests.support.players import RemotePlayer, misses
from tests.support.servers import migrated_database
from tests.support.waiting import DEADLINE, wait_for


def check_that_it_is_noticed(server, fill, make_room):
    def health():
        return httpx.get(f"{server.url}/healthz", timeout=DEADLINE)

    player = RemotePlayer(server)
    game = player.open()
    word = misses(server.answer(game["puzzle"]))[0]
    fill()
    assert player.post(f"/api/games/{game['id']}/guesses", word=word, row=1).status_code == 503
    assert (health().status_code, health().json()["database"]) == (503, "unwritable")
    assert player.reload(game)["rows"] == []
    assert server.log.read_text().count("Is its disk full?") == 1

    make_room()
    wait_for(lambda: health().status_code == 200, "the health check to pass with no player's help")
    assert "can store things again" in server.log.read_text()
    assert len(player.play(game, word)["rows"]) == 1
    assert "Traceback" not in server.log.read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="sets another process's limits")
def test_sqlite_whose_files_cannot_grow(start_server):
    server = start_server()
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)

    def fill():
        # Less than SQLite's first page, and enough for the log.
        process.rlimit(psutil.RLIMIT_FSIZE, (4000, usual[1]))

    check_that_it_is_noticed(server, fill, lambda: process.rlimit(psutil.RLIMIT_FSIZE, usual))


def test_postgresql_that_reports_a_full_disk(start_server, postgres):
    """A small file system needs privileges, so triggers raise the error that one would."""
    server = start_server(DATABASE_URL=migrated_database(postgres))

    def fill():
        server.query("CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'")
        for table in ("game_game", "config_submission"):
            server.query(f"CREATE TRIGGER no_room BEFORE INSERT OR UPDATE ON {table} EXECUTE FUNCTION no_room()")

    check_that_it_is_noticed(server, fill, lambda: server.query("DROP FUNCTION no_room CASCADE"))
