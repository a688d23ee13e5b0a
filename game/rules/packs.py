"""A pack is a player's own list of words, in order."""

from collections.abc import Iterable
from math import ceil

LENGTHS = range(3, 15)
MOST_WORDS = 200
MOST_PACKS = 100
LONGEST_TITLE, LONGEST_TERM, LONGEST_CLUE = 80, 60, 200
FEWEST_GUESSES, MOST_GUESSES = 6, 8


def guesses_allowed(length: int) -> int:
    return min(max(length + 1, FEWEST_GUESSES), MOST_GUESSES)


def fellow_words(word: str, words: Iterable[str]) -> list[str]:
    """The pack's other words that fit this one's board."""
    return sorted(other for other in words if len(other) == len(word) and other != word)


MOST_KEYS = 69
_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_LATIN = frozenset("".join(_QWERTY))
# Greek, Cyrillic, Armenian and Georgian.
_RANGES = [frozenset(map(chr, range(ord(first), ord(last) + 1))) for first, last in ("αω", "ая", "աֆ", "აჰ")]
_ALPHABETS = [_LATIN, *(letters - {"ς"} for letters in _RANGES)]
# Submit and delete stand in the last row, and take the room of this many keys.
_WIDE_KEYS = 3
_KEYS_ACROSS, _MOST_ROWS = 10, 6


def letters_of(answers: Iterable[str]) -> str:
    """Return the pack's letters with the rest of their alphabet, so that a short pack's keys do not spell it out."""
    used = set("".join(answers))
    return "".join(sorted(used.union(*(alphabet for alphabet in _ALPHABETS if alphabet & used))))


def key_rows(letters: str) -> list[str]:
    extra = "".join(letter for letter in letters if letter not in _LATIN)
    if _LATIN.issubset(letters) and len(extra) <= _KEYS_ACROSS * (_MOST_ROWS - len(_QWERTY)):
        return [*_rows(extra, len(extra)), *_QWERTY]
    return _rows(letters, len(letters) + _WIDE_KEYS)


def _rows(letters: str, places: int) -> list[str]:
    """Spread the letters evenly over as few rows as hold that many places."""
    if not letters:
        return []
    count = min(ceil(places / _KEYS_ACROSS), _MOST_ROWS)
    across = ceil(places / count)
    return [letters[row * across : (row + 1) * across] for row in range(count)]
