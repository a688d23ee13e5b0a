import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from config.operations import saved_backups
from tests.support.accounts import administrator
from tests.support.backups import rows
from tests.support.players import RemotePlayer
from tests.support.released import lay_database
from tests.support.servers import DATABASE, Server
from tests.support.waiting import wait_for

MIGRATIONS = "SELECT count(*) FROM django_migrations"


def test_a_server_saves_one_a_day_keeps_the_newest_and_leaves_one_whole_file(start_server, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    for name in ["daily-2020-01-01T000000Z", "daily-2020-01-02T000000Z", "before-upgrade-9-2020-01-01T000000Z", "mine"]:
        (folder / f"{name}.jsonl.gz").touch()
    server = start_server(WORDRACE_KEEP_BACKUPS="2")
    player = RemotePlayer(server)
    game = player.play(player.open(), "crane")
    wait_for(lambda: not (folder / "daily-2020-01-01T000000Z.jsonl.gz").exists(), "today's backup")
    player.play(game, "slate")
    server.stop()

    kept, today, mine = sorted(folder.iterdir())
    assert (kept.name, mine.name) == ("daily-2020-01-02T000000Z.jsonl.gz", "mine.jsonl.gz")
    assert today.stat().st_mode & 0o077 == 0
    assert any('"config.secretkey"' in row for row in rows(today.read_bytes()))
    with closing(sqlite3.connect(shutil.copy(tmp_path / DATABASE, tmp_path / "copy"))) as copy:
        assert copy.execute("SELECT json_array_length(guesses) FROM game_game").fetchall() == [(2,)]


@pytest.mark.slow
def test_an_upgrade_waits_for_its_backup_and_a_newer_database_is_refused(tmp_path):
    lay_database(server := Server(tmp_path), "d1a324b")
    before = server.query(MIGRATIONS)
    (tmp_path / "backups").touch()
    assert "was not upgraded" in server.run("migrate").stderr
    assert server.query(MIGRATIONS) == before

    (tmp_path / "backups").unlink()
    server.run("migrate").check_returncode()
    [saved] = (tmp_path / "backups").iterdir()
    assert saved.name.startswith("before-upgrade")
    assert any('"game.round"' in row for row in rows(saved.read_bytes()))

    server.query("INSERT INTO django_migrations (app, name, applied) VALUES ('game', '9999_later', '2030-01-01')")
    [line] = server.run("serve", "--port", "0").stderr.splitlines()
    assert "A newer version of Wordrace" in line


def test_the_admin_and_the_privacy_page_tell_of_them(db, settings, tmp_path):
    settings.DATA_DIR, settings.KEEP_BACKUPS = tmp_path, 7
    saved_backups.folder().mkdir()
    made_at = datetime.now(UTC) - timedelta(hours=3)
    (saved_backups.folder() / f"daily-{made_at:%Y-%m-%dT%H%M%SZ}.jsonl.gz").touch()
    admin = administrator()
    assert f"daily-{made_at:%Y-%m-%d}" in admin.get("/admin/").text
    assert "30 days" in admin.get("/privacy/").text
