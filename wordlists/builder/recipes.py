"""How a language's lists are made from a Hunspell dictionary: its `review/source.toml`."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from wordlists.builder.hunspell.lexicon import Entry
from wordlists.languages import DATA

DICTIONARIES = Path("/usr/share/hunspell")


@dataclass(frozen=True)
class SecondSource:
    package: str
    version: str
    format: Literal["hunspell", "words", "ding"]
    path: str
    # For a list of base forms: the main dictionary's flags to try on each word.
    flags: str = ""


@dataclass(frozen=True)
class Recipe:
    package: str
    version: str
    dictionary: str
    min_zipf: Mapping[str, float]
    noun_tags: Sequence[str] = ()
    noun_flags: str = ""
    skipped_tags: Sequence[str] = ()
    capitalises_nouns: bool = False
    # The FreeDict dictionary that measures the lists, such as `spa-deu`.
    measured_by: str = ""
    second_source: SecondSource | None = None

    def is_noun(self, entry: Entry) -> bool:
        return any(tag in self.noun_tags for tag in entry.tags) or any(flag in self.noun_flags for flag in entry.flags)

    def packages(self) -> dict[str, str]:
        """The version of each Debian package that it reads."""
        return {each.package: each.version for each in (self, self.second_source) if each}


def _read(path: Path) -> Recipe:
    facts = tomllib.loads(path.read_text(encoding="utf-8"))
    second = facts.pop("second_source", None)
    return Recipe(**facts, second_source=second and SecondSource(**second))


RECIPES = {path.parents[1].name: _read(path) for path in sorted(DATA.glob("*/review/source.toml"))}
