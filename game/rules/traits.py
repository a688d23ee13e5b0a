"""A word as a set of bits, so that a bot can compare thousands of words quickly.

A trait is a letter in a spot, or the first, second or a later copy of a letter. A guess gets the same marks from two
answers exactly when it shares the same traits with both.
"""

from collections import defaultdict
from functools import lru_cache
from itertools import count

from game.rules.marks import ABSENT, CORRECT

_places: defaultdict[tuple[str, str, int], int] = defaultdict(count().__next__)


@lru_cache(maxsize=2**15)
def traits(word: str) -> int:
    return traits_found(word, CORRECT * len(word))


def traits_found(word: str, marks: str) -> int:
    """Return the traits that these marks show the guess to share with the answer."""
    found = [letter for letter, mark in zip(word, marks, strict=True) if mark != ABSENT]
    spots = [("spot", letter, spot) for spot, letter in enumerate(word) if marks[spot] == CORRECT]
    copies = [("copy", letter, found[:place].count(letter)) for place, letter in enumerate(found)]
    return sum(1 << _places[trait] for trait in spots + copies)
