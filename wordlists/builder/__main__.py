import argparse
import sys
from collections.abc import Callable
from functools import partial

from wordlists.builder import BuildError, commands
from wordlists.builder.sources import LANGUAGE_CODES
from wordlists.builder.versions import installed_versions, require_pinned_versions
from wordlists.languages import Language, languages

USAGE = """\
build       rebuild the lists from the sources and the review files (the default)
candidates  list the proposed answers that have no verdict yet
coverage    measure how many of the most frequent words are accepted
headwords   measure how many of an independent dictionary's words are accepted
affixes     compare the affix expander with the hunspell program
"""


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m wordlists.builder", description=USAGE, formatter_class=argparse.RawTextHelpFormatter
    )
    choices = ["build", "candidates", "coverage", "headwords", "affixes"]
    parser.add_argument("command", nargs="?", default="build", choices=choices)
    parser.add_argument("--check", action="store_true", help="build, but only compare with the files")
    parser.add_argument("--language", choices=LANGUAGE_CODES, help="only this language")
    options = parser.parse_args()
    runners: dict[str, Callable[[Language], bool]] = {
        "build": partial(commands.build, check_only=options.check),
        "candidates": commands.show_candidates,
        "coverage": commands.show_coverage,
        "headwords": commands.show_headwords,
        "affixes": commands.check_affixes,
    }
    codes = [options.language] if options.language else LANGUAGE_CODES
    try:
        require_pinned_versions(installed_versions())
        outcomes = [runners[options.command](languages()[code]) for code in codes]
    except BuildError as error:
        print(error, file=sys.stderr)
        return 2
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
