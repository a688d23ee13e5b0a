import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Protocol

LENGTHS = (5, 6, 7)
# From a word's true spelling to its letters on the board.
Fold = Callable[[str], str]

_ROMAN_NUMERAL = re.compile(r"m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")


def playable(words: Iterable[str], alphabet: frozenset[str], fold: Fold = str) -> set[str]:
    """Alphabets are lower case, so unless `fold` lowers them, this also leaves out the names in a dictionary."""
    return {
        word
        for word in words
        if len(tiles := fold(word)) in LENGTHS and alphabet.issuperset(tiles) and not _ROMAN_NUMERAL.fullmatch(tiles)
    }


def fold_accents(word: str) -> str:
    return "".join(part for part in unicodedata.normalize("NFD", word) if not unicodedata.combining(part))


class Lexicon(Protocol):
    """What one language's dictionaries say, before any review."""

    def words(self) -> set[str]:
        """Every playable word, inflections included."""

    def inflect(self, entry: str) -> set[str]:
        """The playable forms of an entry in a review file."""

    def candidates(self) -> dict[str, set[str]]:
        """The words worth reviewing as answers, by edition."""


class FullLexicon(Lexicon, Protocol):
    """Also knows the words that are too short or too long for a board."""

    def all_forms(self, entry: str) -> set[str]:
        """The forms of an entry in a review file, of every length."""

    def lookalikes(self, spellings: set[str]) -> set[str]:
        """The words that have one of these spellings once their accents are dropped."""
