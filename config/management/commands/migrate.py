from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser, call_command
from django.core.management.commands import migrate
from django.db import connection
from filelock import FileLock

from config.operations import keys, saved_backups
from config.operations.checks import sqlite_is_recent
from config.operations.schema import StoredSchema
from config.operations.startup import check_database

_ADVISORY_LOCK = int.from_bytes(b"wordrace")


class Command(migrate.Command):
    """Django's own, after a backup, and one at a time so that processes may be started together."""

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--no-backup", action="store_true", help="You have made a backup in another way.")

    def handle(self, *args: Any, no_backup: bool, **options: Any) -> None:
        only_looks = options["plan"] or options["check_unapplied"]
        with turn_to_migrate():
            schema = check_database()
            if not (no_backup or only_looks):
                saved_backups.save_before_upgrade(schema)
            super().handle(*args, **options)
            if not only_looks:
                keys.record_key()


def upgrade(schema: StoredSchema) -> None:
    """Migrate whatever the key, for the command that changes it."""
    with turn_to_migrate():
        saved_backups.save_before_upgrade(schema)
        call_command(migrate.Command(), interactive=False, verbosity=0)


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
