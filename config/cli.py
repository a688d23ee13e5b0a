import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line, get_commands
from django.db import DatabaseError

from config import __version__

_NEED_NO_DATABASE = {"check", "collectstatic", "compilemessages", "makemessages", "makemigrations", "diffsettings"}
# Some of these are the way out of a database that the others refuse.
_CHECK_FOR_THEMSELVES = {"backup", "change_key", "migrate", "restore", "serve"}


def main() -> None:
    arguments = sys.argv[1:]
    if arguments in (["--version"], ["version"]):
        print(__version__)
        return
    # Importing and migrating make many objects, and at the usual threshold a third of their time goes on collecting.
    gc.set_threshold(100_000)
    with one_line_failures():
        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
        django.setup()
        if _needs_checked_database(arguments):
            from config.operations.startup import check_database

            check_database()
        execute_from_command_line(["wordrace", *arguments])


@contextmanager
def one_line_failures() -> Iterator[None]:
    """Ends the process with a sentence in place of a traceback, where the host can mend the cause."""
    if "--traceback" in sys.argv:
        yield
        return
    try:
        yield
    except (ImproperlyConfigured, CommandError) as error:
        sys.exit(str(error))
    except DatabaseError as error:
        setting = "DATABASE_URL" if os.environ.get("DATABASE_URL") else "WORDRACE_DATA_DIR"
        sys.exit(f"Cannot use the database, check {setting}: {' '.join(str(error).split())}")


def _needs_checked_database(arguments: list[str]) -> bool:
    checked = get_commands().keys() - _NEED_NO_DATABASE - _CHECK_FOR_THEMSELVES
    return bool(arguments) and arguments[0] in checked and not {"--help", "-h"} & set(arguments)
