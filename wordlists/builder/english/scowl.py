"""The English dictionaries: SCOWL, and Webster's of 1913, which only vouches for words that SCOWL proposes."""

import gzip
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from wordlists.builder.lexicon import fold_accents

LAST_LEVEL = 95
SPELLINGS = (
    "english",
    "american",
    "british",
    "british_z",
    "australian",
    "canadian",
    "variant_1",
    "variant_2",
    "variant_3",
    "british_variant_1",
    "british_variant_2",
)


@dataclass(frozen=True)
class Scowl:
    levels: dict[str, int]
    """The level of each word, in any spelling."""
    shared_levels: dict[str, int]
    """The same for the words that Britain and America spell alike."""
    names: set[str]
    """Capitalised words, in lower case."""
    familiar_names: set[str] = field(default_factory=set)
    """Those below the last level, which capitalises many an ordinary word (`Gerbera`)."""
    abbreviations: set[str] = field(default_factory=set)
    """In lower case."""

    def up_to(self, level: int) -> set[str]:
        return {word for word, word_level in self.levels.items() if word_level <= level}


def read_scowl(folder: Path) -> Scowl:
    names = _lowest_levels([*folder.glob("english-upper.*"), *folder.glob("english-proper-names.*")])
    return Scowl(
        levels=_lowest_levels(path for spelling in SPELLINGS for path in folder.glob(f"{spelling}-words.*")),
        shared_levels=_lowest_levels(folder.glob("english-words.*")),
        names={name.lower() for name in names},
        familiar_names={name.lower() for name, level in names.items() if level < LAST_LEVEL},
        abbreviations={word.lower() for word in _lowest_levels(folder.glob("*-abbreviations.*"))},
    )


def _lowest_levels(paths: Iterable[Path]) -> dict[str, int]:
    levels: dict[str, int] = {}
    for level, path in sorted((int(path.suffix[1:]), path) for path in paths):
        for word in path.read_text(encoding="utf-8").split():
            levels.setdefault(word if word.isascii() else fold_accents(word), level)
    return levels


# As in `Tarse \Tarse\ (t[aum]rs), n.` Every headword has a capital, so only `prop. n.` marks a name.
_HEAD = rb"^([A-Z][a-z]+) \\[^\\\n]+\\(?: \([^)\n]*\))?,? (?:n|v|a|adv|interj)\.(?! *prop)"
# A paragraph ends with its source. GCIDE's own additions are not in the public domain.
_FROM_1913 = rb".*\n(?:.+\n)*? +\[(?:1913 Webster|Webster 1913 Suppl\.)\]"
_ENTRY = re.compile(_HEAD + _FROM_1913, re.MULTILINE)


def read_headwords(path: Path) -> set[str]:
    """Nouns, verbs, adjectives, adverbs and interjections, in lower case."""
    return {word.decode().lower() for word in _ENTRY.findall(gzip.decompress(path.read_bytes()))}
