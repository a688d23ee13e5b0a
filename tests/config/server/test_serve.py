import resource
import signal
import socket
import subprocess
import sys

import httpx
import psutil
import psycopg
import pytest

from tests.support.backups import backed_up, restore
from tests.support.servers import WORDRACE, Server, migrated_database
from tests.support.services import free_port
from tests.support.sites import running
from tests.support.waiting import wait_for

pytestmark = pytest.mark.slow


def refusal(server, *arguments):
    """The one line with which `serve` gives up."""
    command = [WORDRACE, "serve", "--port", str(server.port), *arguments]
    result = subprocess.run(command, env=server.environment, capture_output=True, text=True, timeout=120, check=False)
    assert result.returncode == 1
    [line] = (result.stdout + result.stderr).splitlines()
    return line


def test_several_workers_need_redis(tmp_path):
    assert "need REDIS_URL" in refusal(Server(tmp_path), "--workers", "2")


def test_a_port_in_use_is_one_line(tmp_path):
    server = Server(tmp_path)
    with socket.create_server(("127.0.0.1", server.port)):
        assert f"Cannot listen on 127.0.0.1:{server.port}: Address already in use" in refusal(server)


def test_an_unreachable_database_is_one_line_without_its_password(tmp_path):
    line = refusal(Server(tmp_path, DATABASE_URL=f"postgres://ada:hunter2@127.0.0.1:{free_port()}/wordrace"))
    assert "Cannot use the database, check DATABASE_URL" in line
    assert "hunter2" not in line


def test_a_damaged_sqlite_file_is_one_line(tmp_path):
    (tmp_path / "wordrace.sqlite3").write_text("This is no database. " * 100)
    assert "file is not a database" in refusal(Server(tmp_path))


def test_a_malformed_url_is_one_line(tmp_path):
    assert refusal(Server(tmp_path, DATABASE_URL="wordrace")).startswith("DATABASE_URL must be")


def test_an_unwritable_data_folder_is_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot write to the data folder" in refusal(Server(tmp_path / "file" / "data"))


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
def test_an_ipv4_proxy_is_trusted_by_a_server_on_ipv6(start_server):
    public = {"WORDRACE_PUBLIC_URL": "https://words.example.org", "WORDRACE_TRUSTED_PROXIES": "127.0.0.1"}
    server = start_server(arguments=["--host", "::"], **public)
    claim = {"X-Forwarded-Proto": "https"}
    assert httpx.get(f"{server.url}/api/me", headers=claim).status_code == 200
    with httpx.Client(transport=httpx.HTTPTransport(local_address="127.0.0.2")) as stranger:
        assert stranger.get(f"{server.url}/api/me", headers=claim).status_code == 301


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_restore_waits_for_the_server_to_stop(database, start_server, request, tmp_path):
    url = migrated_database(request.getfixturevalue("postgres")) if database == "postgresql" else ""
    server = start_server(DATABASE_URL=url)
    backup = backed_up(server)
    assert b"A server is running" in restore(server, backup, "--replace").stderr

    elsewhere = Server(tmp_path / "elsewhere", DATABASE_URL=url)
    if not url:
        elsewhere.data_dir.mkdir()
        (elsewhere.data_dir / "wordrace.sqlite3").symlink_to(tmp_path / "wordrace.sqlite3")
    wait_for(lambda: server.query("SELECT id FROM game_process"), "a heartbeat")
    assert b"A server is running" in restore(elsewhere, backup, "--replace").stderr

    server.stop(signal.SIGKILL)
    assert restore(server, backup, "--replace").returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="reads another process's limits")
def test_processes_started_together_share_a_new_folder_and_raise_their_file_limit(tmp_path):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (1024, hard))
    try:
        with running(Server(tmp_path, first_start=True), Server(tmp_path, first_start=True)) as servers:
            migrations = servers[0].query("SELECT app, name FROM django_migrations")
            assert len(migrations) == len(set(migrations))
            assert psutil.Process(servers[0].process.pid).rlimit(psutil.RLIMIT_NOFILE) == (hard, hard)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


def test_postgresql_in_another_encoding_is_one_line(tmp_path, postgres):
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE plain ENCODING 'SQL_ASCII' LOCALE 'C' TEMPLATE template0")
    assert "needs UTF8" in refusal(Server(tmp_path, DATABASE_URL=f"{url.rpartition('/')[0]}/plain"))
