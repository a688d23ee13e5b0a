"""Searching the accepted guesses. Nothing here reads the answers, so no result can hint at them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from game.words import lexicon
from wordlists.languages import Language

if TYPE_CHECKING:
    from game.words.index import WordIndex, Words


@dataclass(frozen=True)
class Clues:
    # By position, from 1.
    placed: Mapping[int, str] = field(default_factory=dict)
    # A letter given twice must occur twice. One that is in place counts.
    somewhere: str = ""
    # As on a grey tile: no copies beyond those that the other clues ask for.
    ruled_out: str = ""
    # As on yellow tiles: by position, letters that the word has, but not there.
    misplaced: Mapping[int, str] = field(default_factory=dict)


_indexes: dict[tuple[str, int], "WordIndex"] = {}


def find_words(language: Language, length: int, clues: Clues) -> "Words":
    # Only now, so that a process which is never searched does not carry NumPy.
    from game.words.index import WordIndex

    words, index = lexicon.guesses(language.code, length), _indexes.get((language.code, length))
    if index is None or index.source is not words:
        index = _indexes[language.code, length] = WordIndex(words, length, language.alphabet)
    return index.find(clues.placed, clues.somewhere, clues.ruled_out, clues.misplaced)
