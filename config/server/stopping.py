"""A server that stops leaves its SQLite database as one whole file, which can be copied by itself."""

import gc
import signal
import sys
from contextlib import suppress
from pathlib import Path

from django.db import DatabaseError, connection


def end_normally_on_signals() -> None:
    """uvicorn raises the signal again once it has shut down, which by default would skip all that runs at exit."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    # The terminal was closed. Under nohup that is ignored, and stays so.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def fold_in_sqlite_log() -> None:
    """Move the write-ahead log's changes into the database's own file. Call it once the threads have ended."""
    if connection.vendor != "sqlite" or not Path(connection.settings_dict["NAME"]).exists():
        return
    # Closes those threads' connections. The last connection to close removes the log.
    gc.collect()
    with suppress(DatabaseError), connection.cursor() as cursor:
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    connection.close()
