"""Whether a server is running on this database."""

import hashlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone
from filelock import FileLock, Timeout

from game.models import Process
from game.rooms.presence import PROCESS_LIFE

_OTHER_CLIENTS = """
    SELECT 1 FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid() AND usename IS NOT NULL
"""


@contextmanager
def marked_as_serving() -> Iterator[None]:
    """With a lock in the data folder, which the system lets go of however the process ends."""
    for number in count():
        lock = FileLock(settings.DATA_DIR / f"{_lock_stem()}-{number}.lock", timeout=0)
        with suppress(Timeout):
            lock.acquire()
            break
    try:
        yield
    finally:
        lock.release()


def is_being_served() -> bool:
    """A server with another data folder, or under Daphne, is known by its heartbeat.

    That outlives it by some seconds, but its connections do not.
    """
    locks = settings.DATA_DIR.glob(f"{_lock_stem()}-*.lock")
    return any(map(_is_held, locks)) or (_has_heartbeat() and _has_other_clients())


def _lock_stem() -> str:
    """Servers on different databases may share a data folder."""
    database = [] if connection.vendor == "sqlite" else [connection.settings_dict[key] for key in ("HOST", "NAME")]
    return f"serving-{hashlib.sha256(repr(database).encode()).hexdigest()[:8]}"


def _is_held(path: Path) -> bool:
    try:
        with FileLock(path, timeout=0):
            return False
    except Timeout:
        return True


def _has_heartbeat() -> bool:
    recent = Process.objects.filter(seen_at__gte=timezone.now() - PROCESS_LIFE)
    return Process._meta.db_table in connection.introspection.table_names() and recent.exists()


def _has_other_clients() -> bool:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(_OTHER_CLIENTS)
            return cursor.fetchone() is not None
    import sqlite3  # A Python that serves from PostgreSQL may lack it.

    connection.close()
    with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=0)) as alone:
        try:
            # With a write-ahead log, this is refused while anyone else has the file open.
            alone.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
        except sqlite3.OperationalError:
            return True
    return False
