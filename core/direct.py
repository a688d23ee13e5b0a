"""A statement that the event loop sends to PostgreSQL itself, for the one write that every guess makes.

Handing it to a thread, and through a cursor, costs several times as much (docs/performance.md).
"""

import asyncio
import logging
import socket
from collections import deque
from collections.abc import Sequence

import msgspec
import psycopg
from django.db import DEFAULT_DB_ALIAS, connections
from psycopg.pq import DiagnosticField, ExecStatus
from psycopg.pq.abc import PGresult

from core.database import in_database
from core.prepared.session import numbered

# Statements run one after another, so one that has to wait for a lock soon makes way.
LOCK_PATIENCE = "50ms"
# A connection that owes an answer and gives none between two checks is given up.
CHECK_SECONDS = 2
_NAME, _LOCK_TIMEOUT = b"direct", "55P03"

Rows = list[list[bytes | None]]

logger = logging.getLogger(__name__)


class Unanswered(Exception):
    """The statement may or may not have been committed. The ordinary way to the database will tell what is wrong."""


class DirectStatement:
    """Each run is its own transaction. Values go, and rows come back, as text."""

    def __init__(self, sql: str) -> None:
        self._sql = numbered(sql)
        self._pipeline: _Pipeline | None = None
        self._opening: asyncio.Task[None] | None = None

    async def run(self, values: Sequence[object]) -> Rows:
        if self._pipeline is None or self._pipeline.closed:
            self._opening = self._opening or asyncio.create_task(self._open())
            await asyncio.shield(self._opening)
        assert self._pipeline
        plain = msgspec.to_builtins(values)
        return await self._pipeline.send([None if value is None else str(value).encode() for value in plain])

    async def _open(self) -> None:
        try:
            self._pipeline = _Pipeline(await in_database(self._connect))
        finally:
            self._opening = None

    def _connect(self) -> psycopg.Connection:
        database = connections.create_connection(DEFAULT_DB_ALIAS)
        with database.cursor() as cursor:
            cursor.execute("SET lock_timeout = %s", [LOCK_PATIENCE])
        driver: psycopg.Connection = database.connection
        with database.wrap_database_errors:
            driver.pgconn.prepare(_NAME, self._sql.encode())
            driver.pgconn.enter_pipeline_mode()
        return driver


class _Pipeline:
    """One connection, on which nobody waits for an answer before sending."""

    def __init__(self, driver: psycopg.Connection) -> None:
        self.closed = False
        self._driver = driver
        self._loop = asyncio.get_running_loop()
        self._answers: deque[asyncio.Future[Rows]] = deque()
        self._rows: Rows | None = None
        # A duplicate, because libpq closes its own on an error, while the loop would still be watching it.
        self._socket = socket.socket(fileno=socket.dup(driver.pgconn.socket))
        self._loop.add_reader(self._socket, self._read)
        self._check(None)

    def send(self, values: list[bytes | None]) -> asyncio.Future[Rows]:
        self._answers.append(answer := self._loop.create_future())
        try:
            self._driver.pgconn.send_query_prepared(_NAME, values)
            self._driver.pgconn.pipeline_sync()
        except psycopg.OperationalError:
            self._close()
        return answer

    def _check(self, owed: asyncio.Future[Rows] | None) -> None:
        oldest = self._answers[0] if self._answers else None
        if oldest and oldest is owed:
            self._close()
        if not self.closed:
            self._loop.call_later(CHECK_SECONDS, self._check, oldest)

    def _read(self) -> None:
        server = self._driver.pgconn
        try:
            # This also sends whatever did not fit into the socket before.
            server.consume_input()
            while self._answers and not server.is_busy():
                if result := server.get_result():
                    self._take(result)
        except psycopg.OperationalError:
            self._close()

    def _take(self, result: PGresult) -> None:
        """Rows come before the commit, which may still fail. Only the sync that follows them settles it."""
        status = result.status
        if status == ExecStatus.PIPELINE_SYNC:
            self._answer()
        elif status == ExecStatus.TUPLES_OK:
            columns = range(result.nfields)
            self._rows = [[result.get_value(row, column) for column in columns] for row in range(result.ntuples)]
        elif (state := (result.error_field(DiagnosticField.SQLSTATE) or b"unknown").decode()) == _LOCK_TIMEOUT:
            self._rows = None
        else:
            logger.warning("A direct statement failed with SQLSTATE %s", state)
            self._close()

    def _answer(self) -> None:
        answer, rows, self._rows = self._answers.popleft(), self._rows, None
        if answer.cancelled():
            return
        if rows is None:
            answer.set_exception(Unanswered())
        else:
            answer.set_result(rows)

    def _close(self) -> None:
        if not self.closed:
            self.closed = True
            self._loop.remove_reader(self._socket)
            self._socket.close()
            self._driver.close()
        self._rows = None
        while self._answers:
            self._answer()
