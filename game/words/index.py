"""A word list laid out for searching."""

import sys
from collections import Counter
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

# An array, because a page needs only a slice of what may be the whole list.
Words = NDArray[np.str_]


class WordIndex:
    """Words of one length, in the order of an alphabet."""

    def __init__(self, words: frozenset[str], length: int, alphabet: str) -> None:
        self.source = words
        self._ranks = {letter: rank for rank, letter in enumerate(alphabet, 1)}
        rank_of_code = np.zeros(sys.maxunicode + 1, np.uint8)
        rank_of_code[[ord(letter) for letter in self._ranks]] = list(self._ranks.values())
        unsorted = np.array(list(words), f"U{length}")
        columns = rank_of_code[unsorted.view(np.uint32).reshape(-1, length).T]
        order = np.lexsort(columns[::-1])
        self._words: Words = unsorted.take(order)
        # One run of bytes for each position, so that a clue is a single pass over it.
        self._columns = columns.take(order, axis=1)

    def find(self, placed: Mapping[int, str], somewhere: str, ruled_out: str, misplaced: Mapping[int, str]) -> Words:
        fits = np.ones(len(self._words), bool)
        for position, letter in placed.items():
            fits &= self._columns[position - 1] == self._ranks[letter]
        present = set()
        for position, letters in misplaced.items():
            for letter in set(letters):
                fits &= self._columns[position - 1] != self._ranks[letter]
                present.add(letter)
        wanted = Counter(somewhere) | Counter(placed.values()) | Counter(present)
        for letter in {*somewhere, *ruled_out, *present}:
            copies = (self._columns == self._ranks[letter]).sum(axis=0, dtype=np.uint8)
            fits &= copies == wanted[letter] if letter in ruled_out else copies >= wanted[letter]
        return self._words.compress(fits)
