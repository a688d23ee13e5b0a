from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.core.management.commands import migrate
from django.db import connection
from filelock import FileLock

from config.checks import sqlite_is_recent

_ADVISORY_LOCK = int.from_bytes(b"wordrace")


class Command(migrate.Command):
    """Django's own, one at a time, so that processes may be started together."""

    def handle(self, *args: Any, **options: Any) -> None:
        with turn_to_migrate():
            super().handle(*args, **options)


@contextmanager
def turn_to_migrate() -> Iterator[None]:
    for problem in sqlite_is_recent():
        raise CommandError(problem.msg)
    if connection.vendor == "sqlite":
        with FileLock(settings.DATA_DIR / "migrate.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
    try:
        yield
    except BaseException:
        connection.close()  # Which gives up the lock, whatever state the connection is in.
        raise
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_unlock(%s)", [_ADVISORY_LOCK])
