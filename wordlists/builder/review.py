"""The committed decisions in a language's `review/` folder."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from wordlists.builder import BuildError


@dataclass(frozen=True)
class Review:
    verdicts: dict[str, dict[str, bool]] = field(default_factory=dict)
    """By edition, whether each candidate answer is kept."""
    blocked: set[str] = field(default_factory=set)
    never_answers: set[str] = field(default_factory=set)
    innocent: set[str] = field(default_factory=set)
    """Ordinary words that are spelled like a form of an entry in either tier."""
    extra_words: set[str] = field(default_factory=set)
    not_words: set[str] = field(default_factory=set)
    """Frequent strings that are rightly refused: names, foreign words and misspellings."""

    def kept(self, edition: str) -> set[str]:
        return {word for word, keep in self.verdicts[edition].items() if keep}


def read_review(folder: Path) -> Review:
    return Review(
        verdicts={
            path.stem.removeprefix("answers-"): _read_verdicts(path) for path in sorted(folder.glob("answers-*.tsv"))
        },
        blocked=_read_entries(folder / "blocked.txt"),
        never_answers=_read_entries(folder / "never-answers.txt"),
        innocent=_read_entries(folder / "innocent.txt"),
        extra_words=_read_entries(folder / "extra-words.txt"),
        not_words=_read_entries(folder / "not-words.txt"),
    )


def read_table(path: Path) -> dict[str, list[str]]:
    """The tab-separated fields that follow each word."""
    rows: dict[str, list[str]] = {}
    for line in _lines(path):
        word, *fields = line.split("\t")
        if word in rows:
            raise BuildError(f"{path}: {word} is listed twice.")
        rows[word] = fields
    return rows


def _read_verdicts(path: Path) -> dict[str, bool]:
    verdicts: dict[str, bool] = {}
    for word, fields in read_table(path).items():
        match fields:
            case ["keep"] | ["drop", _]:
                verdicts[word] = fields[0] == "keep"
            case _:
                raise BuildError(f'{path}: {word} needs "keep", or "drop" and a reason, after tabs.')
    return verdicts


def _read_entries(path: Path) -> set[str]:
    return {entry for line in _lines(path) for entry in line.split()}


def _lines(path: Path) -> Iterator[str]:
    if not path.exists():
        # Reading it as empty would quietly unblock every word in it.
        raise BuildError(f"{path} is missing.")
    for line in unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig")).splitlines():
        if line.strip() and not line.startswith("#"):
            yield line.strip()
