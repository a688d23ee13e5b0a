import sys
from argparse import ArgumentParser
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from game import editions
from game.analysis.solving import lists_in_force
from game.models import Change
from game.rules.editions import CURATED, DAILY_WORD, UNLIMITED
from game.solver.jobs import find_openers
from game.solver.records import FindOpeners, Lists
from game.solver.word_files import BadList, read_words
from wordlists.languages import DEFAULT, languages


class Command(BaseCommand):
    help = "Prints the best first guesses, each with the bits of information that its marks are expected to give."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--top", type=int, default=10, metavar="N", help="how many to print (default: 10)")
        ours = parser.add_argument_group("this server's lists")
        ours.add_argument("--edition", choices=CURATED, help="default: the first with that language and length")
        ours.add_argument("--language", help=f"default: {DEFAULT}")
        ours.add_argument("--length", type=int, help=f"default: {UNLIMITED.lengths[0]}")
        yours = parser.add_argument_group("your own lists, in UTF-8 with one word a line")
        yours.add_argument("--answers", type=Path, metavar="FILE", help="the possible answers")
        yours.add_argument("--guesses", type=Path, metavar="FILE", help="accepted guesses; every answer is one too")

    def run_from_argv(self, argv: list[str]) -> None:
        if isinstance(sys.stdout, TextIOWrapper):
            # Like the lists, since the locale's encoding may lack their letters.
            sys.stdout.reconfigure(encoding="utf-8")
        super().run_from_argv(argv)

    def handle(self, *args: Any, top: int, answers: Path | None, guesses: Path | None, **options: Any) -> None:
        edition, language, length = options["edition"], options["language"], options["length"]
        if top < 1:
            raise CommandError("--top must be at least 1.")
        if answers is None and guesses is None:
            lists = _our_lists(edition, language or DEFAULT, UNLIMITED.lengths[0] if length is None else length)
        elif answers is None or guesses is None:
            raise CommandError("Give --answers and --guesses together. They may name the same file.")
        elif (edition, language, length) != (None, None, None):
            raise CommandError("--edition, --language and --length choose this server's lists. Leave them out.")
        else:
            lists = _lists_from_files(Path(answers), Path(guesses))
        for word, bits in find_openers(FindOpeners(lists, top)):
            self.stdout.write(f"{word} {bits:.4f}")


def _our_lists(slug: str | None, language: str, length: int) -> Lists:
    offered = [
        (edition.slug, each.code, size)
        for edition in CURATED.values()
        for each in editions.languages_of(edition)
        for size in edition.lengths
        if each.answers(edition.slug, size)
    ]
    usual = UNLIMITED if language == DEFAULT and length in UNLIMITED.lengths else DAILY_WORD
    if (choice := (slug or usual.slug, language, length)) in offered:
        return _in_force(*choice)
    choices = "".join("\n  --edition {} --language {} --length {}".format(*choice) for choice in offered)
    raise CommandError(f"There is no such list. Choose from:{choices}")


def _in_force(edition: str, language: str, length: int) -> Lists:
    if Change._meta.db_table in connection.introspection.table_names():
        return lists_in_force(edition, language, length).packed
    # This installation has never been started, so no curator has changed anything.
    return Lists.of(languages()[language].answers(edition, length), languages()[language].guesses(length))


def _lists_from_files(answers_file: Path, guesses_file: Path) -> Lists:
    try:
        answers = read_words(answers_file)
        return Lists.of(answers, read_words(guesses_file, len(min(answers))))
    except BadList as problem:
        raise CommandError(problem) from None
