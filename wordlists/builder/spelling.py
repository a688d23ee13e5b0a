"""Which strings can stand on a board."""

import re
import unicodedata
from collections.abc import Callable, Iterable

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
