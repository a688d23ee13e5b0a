from typing import Any

from game.curation.files.answers import as_text
from game.management.list_command import ListCommand
from game.rules.editions import Edition
from game.words import lexicon


class Command(ListCommand):
    help = "Prints the active answers, one a line."

    def handle_list(self, edition: Edition, language: str, options: dict[str, Any]) -> None:
        self.stdout.write(as_text(lexicon.answers(edition.slug, language)).decode())
