"""What a server or a command makes sure of before it touches the database."""

from django.core.management import CommandError
from django.db import connection

from config.operations import keys
from config.operations.schema import StoredSchema


def check_database() -> StoredSchema:
    check_encoding()
    schema = check_version()
    keys.check_key()
    return schema


def check_version() -> StoredSchema:
    schema = StoredSchema()
    if schema.unknown:
        raise CommandError(
            "A newer version of Wordrace has upgraded this database. Install that version again, or go back with"
            " `wordrace restore --replace` and the before-upgrade file in the data folder's backups/."
        )
    return schema


def check_encoding() -> None:
    """In any other encoding, PostgreSQL counts a name's length in bytes or cannot store its letters."""
    if connection.vendor != "postgresql":
        return
    with connection.cursor() as cursor:
        cursor.execute("SHOW server_encoding")
        [encoding] = cursor.fetchone()
    if encoding != "UTF8":
        raise CommandError(
            f"This database's encoding is {encoding}, and Wordrace needs UTF8. Make one with `createdb --encoding=UTF8"
            " --template=template0`. `wordrace backup` and `wordrace restore` move your players there."
        )
