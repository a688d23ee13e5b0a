import threading
import time
from collections.abc import Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

import msgspec
import psycopg
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.sqlite3.base import SQLiteCursorWrapper
from django.db.models import Model
from psycopg.pq import Format
from psycopg.types.json import set_json_loads


class Session:
    """One open connection, with a cursor for each statement: psycopg then keeps its adapters and its plan."""

    def __init__(self, database: Any) -> None:
        self.database = database
        self.driver = database.connection
        self.is_postgres = database.vendor == "postgresql"
        self.queries: dict[object, Any] = {}
        self._cursors: dict[str, tuple[Any, str]] = {}

    def values(self, row: Model, fields: list[Any]) -> list[Any]:
        """Return them as the ORM would send them, `auto_now` included."""
        return [field.get_db_prep_save(field.pre_save(row, row._state.adding), self.database) for field in fields]

    def adapt(self, value: Any) -> Any:
        if isinstance(value, UUID) and not self.is_postgres:
            return value.hex
        return self.database.ops.adapt_datetimefield_value(value) if isinstance(value, datetime) else value

    def execute(self, sql: str, values: Sequence[Any]) -> list[Any]:
        began = time.monotonic()
        with self.database.wrap_database_errors:
            cursor, statement = self._cursor(sql)
            rows = list(cursor.execute(statement, values).fetchall())
        self._log(sql, began)
        return rows

    def execute_each(self, sql: str, rows: list[list[Any]]) -> None:
        began = time.monotonic()
        with self.database.wrap_database_errors:
            cursor, statement = self._cursor(sql)
            if len(rows) == 1:
                cursor.execute(statement, rows[0])
            else:
                cursor.executemany(statement, rows)
        self._log(sql, began)

    def _log(self, sql: str, began: float) -> None:
        """Where Django's own cursor would, so that counting queries counts these too."""
        if self.database.queries_logged:
            self.database.queries_log.append({"sql": sql, "time": f"{time.monotonic() - began:.3f}"})

    def _cursor(self, sql: str) -> tuple[Any, str]:
        """Return it with the statement as it takes it."""
        if sql not in self._cursors and self.is_postgres:
            self._cursors[sql] = _postgres_cursor(self.driver), numbered(sql)
        elif sql not in self._cursors:
            self._cursors[sql] = self.driver.cursor(SQLiteCursorWrapper), sql
        return self._cursors[sql]


def numbered(sql: str) -> str:
    """With PostgreSQL's own placeholders, so that psycopg need not parse it at each run."""
    return sql % tuple(f"${number + 1}" for number in range(sql.count("%s")))


def _postgres_cursor(driver: psycopg.Connection) -> psycopg.RawCursor:
    """It reads times and JSON in C, where Django does so in Python."""
    cursor = psycopg.RawCursor(driver)
    loader = psycopg.adapters.get_loader(psycopg.adapters.types["timestamptz"].oid, Format.TEXT)
    assert loader
    cursor.adapters.register_loader("timestamptz", loader)
    set_json_loads(msgspec.json.decode, cursor)
    return cursor


_thread = threading.local()


def current_session() -> Session:
    session: Session | None = getattr(_thread, "session", None)
    if session is None or session.database.connection is not session.driver:
        database = connections[DEFAULT_DB_ALIAS]
        database.ensure_connection()
        session = _thread.session = Session(database)
    return session
