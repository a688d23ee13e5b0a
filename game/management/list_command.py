import sys
from argparse import ArgumentParser
from io import TextIOWrapper
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command

from core.refusals import Refusal
from game import editions
from game.management import is_migrated
from game.rules.editions import CURATED, Edition
from wordlists.languages import DEFAULT, languages


class ListCommand(BaseCommand):
    """A command on the answers of one edition and language."""

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--edition", required=True, choices=list(CURATED))
        parser.add_argument("--language", default=DEFAULT, choices=list(languages()))

    def handle(self, *args: Any, edition: str, language: str, **options: Any) -> None:
        # Output that is piped or saved would otherwise be in the system's code page, which may lack the letters.
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        try:
            rules = editions.offered(edition, language)
            if not is_migrated():
                self.stderr.write("Setting up the database first.")
                call_command("migrate", interactive=False, verbosity=0)
            self.handle_list(rules, language, options)
        except Refusal as refusal:
            raise CommandError(refusal.message) from None

    def handle_list(self, edition: Edition, language: str, options: dict[str, Any]) -> None:
        raise NotImplementedError
