"""Reading someone's own word list."""

from pathlib import Path

from game.rules.text.words import normalise
from game.solver.marking import LONGEST_WORD


class BadList(ValueError):
    """Its message names the file and says what to mend."""


def read_words(path: Path, length: int | None = None) -> frozenset[str]:
    """One word a line, all of one length: the given one, or else the first word's."""
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except UnicodeDecodeError:
        raise BadList(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise BadList(f"{path} cannot be read: {error.strerror}.") from None
    words = set()
    for number, line in enumerate(lines, 1):
        if not (word := normalise(line)):
            continue
        length, place = length or len(word), f"{path}, line {number}: {line.strip()[:40]!r}"
        if not word.isalpha():
            raise BadList(f"{place} is not one word. Write one word a line, in letters only, and save it as UTF-8.")
        if len(word) > LONGEST_WORD:
            raise BadList(f"{place} is too long. Words may have up to {LONGEST_WORD} letters.")
        if len(word) != length:
            raise BadList(f"{place} has {len(word)} letters, but the first answer has {length}. Use one length.")
        words.add(word)
    if not words:
        raise BadList(f"{path} holds no words. Write one word a line.")
    return frozenset(words)
