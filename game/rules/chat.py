import re
from collections.abc import Container

from game.rules.words import normalise

LONGEST_MESSAGE = 200
_WORD = re.compile(r"[^\W\d_]+")


def masked(text: str, blocked: Container[str]) -> str:
    """Whole words only, so that an innocent word which holds a rude one stays. `text` is in NFC."""
    return _WORD.sub(lambda word: "*" * len(word[0]) if normalise(word[0]) in blocked else word[0], text)
