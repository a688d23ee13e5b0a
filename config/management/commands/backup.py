import os
import stat
import sys
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from config.operations.backups import save_backup, write_backup
from config.operations.keys import check_key, key_fits
from config.operations.startup import check_version

_UNCONFIRMED = (
    "This database is too old to confirm its secret key. The backup holds the one that this shell has:"
    " if the server has another SECRET_KEY, set it here too and run this again."
)


class Command(BaseCommand):
    help = "Writes everything to one file, which either database can restore. The server may keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="Such as wordrace.jsonl.gz, or - for standard output.")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        schema = check_version()
        if not schema.has_wordrace:
            raise CommandError("This database is empty. Check DATABASE_URL and WORDRACE_DATA_DIR.")
        check_key()
        is_confirmed = key_fits()
        try:
            if file == "-":
                _make_private(sys.stdout.fileno())
                write_backup(sys.stdout.buffer, schema)
            else:
                save_backup(Path(file), schema)
                held = "the secret key" if is_confirmed else "a secret key"
                self.stdout.write(f"Wrote {file}. It holds {held} and today's answers: keep it private.")
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        if not is_confirmed:
            self.stderr.write(_UNCONFIRMED)


def _make_private(descriptor: int) -> None:
    """A file that a shell makes for `>` can be read by everyone."""
    with suppress(PermissionError):
        if sys.platform != "win32" and stat.S_ISREG(os.fstat(descriptor).st_mode):
            os.fchmod(descriptor, 0o600)
