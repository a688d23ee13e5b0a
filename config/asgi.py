"""The whole service, for any ASGI server: `daphne config.asgi:application`."""

import os
from concurrent.futures import ThreadPoolExecutor

import django

from config.cli import one_line_failures


def _check_database() -> None:
    from django.db import connection

    from config.operations.startup import check_database

    check_database()
    connection.close()


with one_line_failures():
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup(set_prefix=False)
    # Some servers import this module on their event loop, where Django will not use the database.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(_check_database).result()

from config.server.application import application  # noqa: E402

__all__ = ["application"]
