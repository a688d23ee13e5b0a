"""What a single cell or typed line holds."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Literal

from game.rules.text.words import normalise
from wordlists.languages import languages

# A workbook's truth values, written as formulas so that they cannot pass for words.
TRUTH_VALUES = {"=TRUE": "TRUE", "=FALSE": "FALSE"}
# What people type between a word and its clue. A hyphen with no space beside it is part of the word.
DASH = re.compile(r"(?<=\S)(?: ?(?:[-=]{1,2}>|[–—→=:]) ?| -{1,3} ?|-{1,3} )")
_AFTER_WORD = re.compile(rf"{DASH.pattern}|[,;|] ?")
_BRACKETS = re.compile(r"([^(]+?) ?\((.*)\)")
# Byte-order marks, soft hyphens, and the zero-width characters that come along when text is copied from a page.
_INVISIBLE = re.compile("[\ufeff\u00ad\u200b\u200e\u200f\u2060]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_BULLET = re.compile(r"\A(?:\d{1,3}[.)]\s*|[-–*•]\s+)(?=[^\W\d])")
# As in “Word (English):”.
_AFTER_HEADING = re.compile(r"\s*(?:\(.{0,40}\))?[:*.]?\Z")

Role = Literal["word", "meaning", "other", "total"]


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def tidy(text: str) -> str:
    return normalise(visible(text))


def as_line(text: str) -> str:
    """On one line, with its capitals."""
    return _CONTROL.sub("", _spaced(text))


def is_one_word(text: str) -> bool:
    return _BULLET.sub("", tidy(text)).isalpha()


def split_line(line: str) -> list[str]:
    """Return a typed line's word, and its clue if it has one."""
    line = _BULLET.sub("", _spaced(line))
    # A sign inside brackets parts nothing.
    found = _AFTER_WORD.search(re.sub(r"\([^()]*\)", lambda brackets: "x" * len(brackets[0]), line))
    return [line[: found.start()], line[found.end() :]] if found else [line]


def word_and_clue(word: str, clue: str) -> tuple[str, str]:
    """Tidy two cells. What stands in brackets after the word belongs to the clue."""
    word, clue = _BULLET.sub("", _spaced(word)), as_line(TRUTH_VALUES.get(clue, clue))
    if word.endswith(")") and (found := _BRACKETS.fullmatch(word)):
        return found[1], f"({found[2]}) {clue}" if clue else found[2]
    return word, clue


def role_of(label: str) -> Role | None:
    """Every language's labels count, because a Slovak teacher heads a list of English words “Slovo”."""
    return _roles().get(_AFTER_HEADING.sub("", tidy(label)[:80], count=1))


@cache
def _roles() -> dict[str, Role]:
    roles: dict[str, Role] = {}
    for each in languages().values():
        labels: dict[Role, Iterable[str]] = {"other": each.other_headings, "total": each.total_labels}
        labels |= {"word": each.word_headings, "meaning": each.meaning_headings}
        roles |= {label: role for role, of_role in labels.items() for label in of_role}
    return roles


def _spaced(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", visible(text)).split())
