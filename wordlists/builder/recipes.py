"""How a language's lists are made from a Hunspell dictionary: its `review/source.toml`."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from wordlists.builder.hunspell.lexicon import Entry
from wordlists.languages import DATA

DICTIONARIES = Path("/usr/share/hunspell")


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

    def is_noun(self, entry: Entry) -> bool:
        return any(tag in self.noun_tags for tag in entry.tags) or any(flag in self.noun_flags for flag in entry.flags)


RECIPES = {
    path.parents[1].name: Recipe(**tomllib.loads(path.read_text(encoding="utf-8")))
    for path in sorted(DATA.glob("*/review/source.toml"))
}
