import re
from collections.abc import Callable
from typing import Literal

from game.rules.text.words import normalise

LONGEST_MESSAGE = 200
_WORD = re.compile(r"[^\W\d_]+")


def masked(text: str, is_blocked: Callable[[str], bool]) -> str:
    """Whole words only, so that an innocent word which holds a rude one stays. `text` is in NFC."""
    return _WORD.sub(lambda word: "*" * len(word[0]) if is_blocked(normalise(word[0])) else word[0], text)


Emoji = Literal["👏", "🔥", "😮", "😂", "🤔", "😭"]
