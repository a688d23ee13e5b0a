"""What is wrong with the things that Wordrace runs on, each in one line that says how to mend it."""

from typing import Any

from django.core import checks
from django.db import connection

from game.rules.editions import CURATED

# The first with RETURNING.
OLDEST_SQLITE = (3, 35)
CONNECTIONS_OF_A_PROCESS = 12


def sqlite_is_recent(**_: Any) -> list[checks.CheckMessage]:
    if connection.vendor != "sqlite" or (version := connection.get_database_version()) >= OLDEST_SQLITE:
        return []
    found, needed = (".".join(map(str, each)) for each in (version, OLDEST_SQLITE))
    problem = f"This Python has SQLite {found}, and Wordrace needs {needed}. Use a newer Python, or set DATABASE_URL."
    return [checks.Error(problem, id="wordrace.E001")]


def every_game_has_words(**_: Any) -> list[checks.CheckMessage]:
    from game import editions  # Here, because workers import this module before Django is set up.

    return [
        checks.Error(f"Add to WORDRACE_LANGUAGES one that has words for {editions.title(each)}.", id="wordrace.E002")
        for each in CURATED.values()
        if not editions.languages_of(each)
    ]


def connections_suffice(workers: int) -> list[checks.CheckMessage]:
    if connection.vendor != "postgresql":
        return []
    with connection.cursor() as cursor:
        cursor.execute("SELECT current_setting('max_connections'), current_setting('superuser_reserved_connections')")
        most, reserved = map(int, cursor.fetchone())
    needed = workers * CONNECTIONS_OF_A_PROCESS + reserved
    if needed <= most:
        return []
    problem = f"PostgreSQL allows {most} connections. Raise its max_connections to {needed}, or start fewer workers."
    return [checks.Warning(problem, id="wordrace.W003")]
