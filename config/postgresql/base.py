"""A server that hangs keeps its connections open, so only a deadline can tell it from a slow one.

Deadlines bind the threads that serve players. A command runs on the main thread, and may take as long as it needs.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import psycopg
from django.db.backends.postgresql import base

# A server that is well ends a slow statement itself, before it is taken to hang.
STATEMENT_SECONDS, ANSWER_SECONDS = 3.5, 4
REST_SECONDS = 1


class _Hang:
    """Once a thread has waited in vain, the others fail at once, and one at a time tries to connect again."""

    def __init__(self) -> None:
        self.noticed_at: float | None = None
        self._trying = threading.Lock()

    @contextmanager
    def connecting(self) -> Iterator[None]:
        noticed_at = self.noticed_at
        if noticed_at and (time.monotonic() - noticed_at < REST_SECONDS or not self._trying.acquire(blocking=False)):
            raise _no_answer()
        try:
            yield
            self.noticed_at = None
        except psycopg.errors.ConnectionTimeout:
            self.noticed_at = time.monotonic()
            raise
        finally:
            if noticed_at:
                self._trying.release()


_hang = _Hang()


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if threading.current_thread() is threading.main_thread():
            return super().get_new_connection(conn_params)
        options = f"-c statement_timeout={STATEMENT_SECONDS}s {conn_params.get('options', '')}"
        with _hang.connecting():
            driver = super().get_new_connection(conn_params | {"options": options})
        driver.wait = partial(_wait, driver)
        return driver


def _wait(driver: psycopg.Connection, steps: Any, *args: Any, **kwargs: Any) -> Any:
    """psycopg awaits every answer through `wait`, which resumes `steps` ten times a second while none comes."""
    deadline = time.monotonic() + ANSWER_SECONDS

    def in_time() -> Any:
        try:
            wanted = next(steps)
            while (ready := (yield wanted)) or not (_hang.noticed_at or time.monotonic() > deadline):
                wanted = steps.send(ready)
        except StopIteration as end:
            return end.value
        _hang.noticed_at = _hang.noticed_at or time.monotonic()
        driver.close()
        raise _no_answer()

    return psycopg.Connection.wait(driver, in_time(), *args, **kwargs)


def _no_answer() -> psycopg.OperationalError:
    return psycopg.OperationalError("The database does not answer")
