import shutil

import psycopg
import pytest
from redis import Redis

from tests.support.players import RemotePlayer
from tests.support.servers import Server, migrated_database
from tests.support.sites import at_once
from tests.support.waiting import wait_for

pytestmark = pytest.mark.slow
ASK = "import asyncio, game.realtime.broadcast.relay as here; print(asyncio.run(here.group_name('room.1')))"


def group_of(server):
    result = server.run("shell", "--no-imports", "-c", ASK)
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


def test_a_copy_of_a_sqlite_file_is_another_installation(server, tmp_path):
    shutil.copytree(server.data_dir, tmp_path / "copy", ignore=shutil.ignore_patterns("static", "*.sqlite3*"))
    server.query("VACUUM INTO %s", str(tmp_path / "copy/wordrace.sqlite3"))
    assert group_of(server) == group_of(server) != group_of(Server(tmp_path / "copy"))


def test_only_the_processes_of_one_database_share_their_groups(cluster, postgres, redis, start_server, tmp_path):
    shared = {"SECRET_KEY": (cluster[0].data_dir / "secret-key").read_text(), "REDIS_URL": redis.url}
    url = migrated_database(postgres)
    other = start_server(DATABASE_URL=url, **shared)
    ours = group_of(cluster[0])
    player = RemotePlayer(other)
    socket = player.join(player.open_room())
    with Redis.from_url(redis.url) as client:
        theirs = group_of(other)
        wait_for(lambda: client.pubsub_channels(f"*{theirs}"), "its first room's subscription")
    socket.close()
    other.stop()
    assert ours != theirs

    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE its_copy TEMPLATE {url.rpartition('/')[2]}")
        connection.execute("CREATE ROLE reader LOGIN IN ROLE pg_read_all_data")
    copy = Server(tmp_path, DATABASE_URL=postgres.url("its_copy"), **shared)
    spelled_otherwise = Server(tmp_path, DATABASE_URL=url.replace("wordrace@127.0.0.1", "reader@localhost"), **shared)
    of_copy, of_the_same = at_once(group_of, [copy, spelled_otherwise])
    assert of_copy != theirs == of_the_same
