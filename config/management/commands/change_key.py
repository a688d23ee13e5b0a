from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import transaction

from config import environment
from config.management.commands.migrate import upgrade
from config.operations import keys
from config.operations.serving import is_being_served
from config.operations.startup import check_version


class Command(BaseCommand):
    help = "Gives the site a new secret key. Guests keep their games, and nobody is signed out. Stop the server first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--lost",
            action="store_true",
            help="The database's key is lost: accept the one that is set now. Guests lose their games.",
        )
        parser.add_argument(
            "--void-cookies",
            action="store_true",
            help="Honour nothing that an earlier key signed. Everyone is signed out, and guests lose their games.",
        )

    def handle(self, *args: Any, lost: bool, void_cookies: bool, **options: Any) -> None:
        if is_being_served():
            raise CommandError("A server is running on this database. Stop it first. Nothing was changed.")
        schema = check_version()
        if not lost:
            keys.check_key()
        upgrade(schema)
        if lost:
            keys.replace_key(None, settings.SECRET_KEY, keep_cookies=not void_cookies)
            self.stdout.write("The database now has the key that is set.")
            return
        new = environment.new_secret_key()
        with transaction.atomic():
            keys.replace_key(settings.SECRET_KEY, new, keep_cookies=not void_cookies)
            if environment.text("SECRET_KEY"):
                self.stdout.write(f"Start the server with its new key:\nSECRET_KEY={new}")
                self.stdout.flush()
            else:
                environment.store_secret_key(settings.DATA_DIR, new)
                self.stdout.write("The new key is in the data folder. Start the server as before.")
