import sys
import zlib
from argparse import ArgumentParser
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.exceptions import FieldDoesNotExist, ValidationError
from django.core.management import BaseCommand, CommandError
from django.db import DataError, IntegrityError

from accounts.models import Player, Receiver
from config import environment
from config.management.commands.migrate import turn_to_migrate
from config.operations.backups import restore_backup
from config.operations.keys import key_fits
from config.operations.schema import StoredSchema, has_table
from config.operations.serving import is_being_served
from config.operations.startup import check_encoding

_UNREADABLE = (OSError, EOFError, zlib.error, ValueError, LookupError, TypeError, AttributeError)
_DAMAGED = (*_UNREADABLE, FieldDoesNotExist, ValidationError, DataError, IntegrityError)


class Command(BaseCommand):
    help = "Fills the database from a file that `backup` wrote, in this version or an older one. Stop the server first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="Or - for standard input.")
        parser.add_argument("--replace", action="store_true", help="Discard the players that the database holds.")

    def handle(self, *args: Any, file: str, replace: bool, **options: Any) -> None:
        if is_being_served():
            raise CommandError("A server is running on this database. Stop it first. Nothing was changed.")
        check_encoding()
        stored = StoredSchema()
        if stored.unknown and not stored.has_wordrace:
            raise CommandError("This database belongs to another Django site. Check DATABASE_URL. Nothing was changed.")
        # Browsers may hold cookies that the key in use has signed since the backup was made.
        key_in_use = settings.SECRET_KEY if environment.text("SECRET_KEY") or key_fits() else None
        if not replace and _has_players():
            raise CommandError("This database already has players. Add --replace to discard them.")
        try:
            with turn_to_migrate(), nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as source:
                secret_key = restore_backup(source, key_in_use)
        except _DAMAGED as error:
            reason = getattr(error, "strerror", None) or "it is not a whole Wordrace backup"
            raise CommandError(f"Cannot restore {file}: {reason}. Nothing was changed.") from error
        if not key_in_use:
            environment.store_secret_key(settings.DATA_DIR, secret_key)
        self.stdout.write(f"Restored {Player.objects.count()} players.")
        if Receiver.objects.exists():
            self.stdout.write(
                "Posts to chats and reminders are paused. On the real site, run `wordrace resume_messages`."
            )


def _has_players() -> bool:
    """The database may be empty, or at any version."""
    return any(has_table(model._meta.db_table) and model.objects.exists() for model in (Player, User))
