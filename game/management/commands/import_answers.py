from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from game.curation.files.reading import read_file
from game.curation.services.previews import preview_import
from game.curation.services.words import add_answers
from game.management.list_command import ListCommand
from game.rules.editions import Edition
from wordlists.languages import languages


class Command(ListCommand):
    help = "Adds the words of a .txt, .csv or .xlsx file to the answers, and says what became of each line."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        super().add_arguments(parser)
        parser.add_argument("--dry-run", action="store_true", help="Show what would happen, and change nothing.")

    def handle_list(self, edition: Edition, language: str, options: dict[str, Any]) -> None:
        path, dry_run = options["file"], options["dry_run"]
        try:
            with path.open("rb") as file:
                column = read_file(path.name, file, languages()[language])
        except OSError as error:
            raise CommandError(f"Cannot read {path}: {error.strerror}.") from None
        preview = preview_import(edition, language, column.cells, column.meanings)
        if not dry_run:
            add_answers(None, edition, language, preview.new_words, preview.meanings)

        for note in column.notes:
            self.stderr.write(note)
        outcomes = {"add": preview.added, "skip": preview.skipped, "refuse": preview.refused, "define": preview.defined}
        for line, outcome in sorted((line, outcome) for outcome, lines in outcomes.items() for line in lines):
            self.stdout.write(f"line {line.number}: {outcome} {line.word}{line.reason and ', which '}{line.reason}")
        added, skipped, refused, _ = map(len, outcomes.values())
        if preview.meanings:
            self.stdout.write(f"Meanings {'to save' if dry_run else 'saved'}: {len(preview.meanings)}.")
        if dry_run:
            self.stdout.write(f"Would add {added}, skip {skipped} and refuse {refused}. Nothing was changed.")
        else:
            self.stdout.write(f"Added {added}, skipped {skipped} and refused {refused}.")
