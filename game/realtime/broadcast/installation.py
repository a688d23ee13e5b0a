"""Keeps installations that share a Redis apart. Its messages ignore database numbers, so their names must differ."""

import hashlib
from functools import cache
from pathlib import Path

from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from core.database import in_database

_PLACE_IN_POSTGRESQL = """
    SELECT system_identifier, oid FROM pg_control_system(), pg_database WHERE datname = current_database()
"""
_PLACE_IN_ITS_SERVER = "SELECT oid FROM pg_database WHERE datname = current_database()"


async def group_name(subject: str) -> str:
    """The first call reads the database, and is refused while that is away."""
    prefix = _prefix() if _prefix.cache_info().currsize else await in_database(_prefix)
    return f"{prefix}.{subject}"


@cache
def _prefix() -> str:
    """An installation is its database: when that was made, and where it lies.

    Not a stored value, which a copy would share, nor the URL, which processes may spell differently.
    """
    made_at = MigrationRecorder.Migration.objects.order_by("id").values_list("applied", flat=True).first()
    return hashlib.sha256(f"{made_at} {_place()}".encode()).hexdigest()[:16]


def _place() -> object:
    if connection.vendor == "sqlite":
        return Path(connection.settings_dict["NAME"]).stat().st_ino
    with connection.cursor() as cursor:
        # Some hosts keep the server's own number to themselves.
        cursor.execute("SELECT has_function_privilege('pg_control_system()', 'EXECUTE')")
        cursor.execute(_PLACE_IN_POSTGRESQL if cursor.fetchone()[0] else _PLACE_IN_ITS_SERVER)
        return cursor.fetchone()
