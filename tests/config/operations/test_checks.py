import sqlite3

import pytest
from django.core.management import CommandError, call_command

from tests.support.servers import Server


def test_an_old_sqlite_is_refused_before_anything_is_stored(monkeypatch):
    monkeypatch.setattr(sqlite3.dbapi2, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(CommandError, match=r"has SQLite 3\.34\.1, and Wordrace needs 3\.35\."):
        call_command("migrate")


def test_more_workers_than_postgresql_has_connections_for_are_warned_of(postgres, tmp_path):
    script = "from config.operations.checks import connections_suffice as check; print(check(8), check(9)[0].msg)"
    printed = Server(tmp_path, DATABASE_URL=postgres.new_database()).run("shell", "--no-imports", "-c", script).stdout
    assert printed.startswith("[] PostgreSQL allows 100 connections. Raise its max_connections to 111")
