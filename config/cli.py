import gc
import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError


def main() -> None:
    # Importing and migrating make many objects, and at the usual threshold a third of their time goes on collecting.
    gc.set_threshold(100_000)
    try:
        # Django would hold back an error in the settings, and raise it from somewhere else.
        import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings"))
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    try:
        execute_from_command_line(["wordrace", *sys.argv[1:]])
    except OperationalError as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(database_trouble(error))


def database_trouble(error: Exception) -> str:
    setting = "DATABASE_URL" if os.environ.get("DATABASE_URL") else "WORDRACE_DATA_DIR"
    return f"Cannot use the database, check {setting}: {' '.join(str(error).split())}"
