"""What a single cell holds."""

import re
import unicodedata

from game.rules.words import normalise
from wordlists.languages import languages

# Byte-order marks, soft hyphens, and the zero-width characters that come along when text is copied from a page.
_INVISIBLE = re.compile("[\ufeff\u00ad\u200b\u200e\u200f\u2060]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_BULLET = re.compile(r"\A(?:\d{1,3}[.)]\s*|[-–*•]\s+)(?=[^\W\d])")
# As in “Word (English):”.
_AFTER_HEADING = re.compile(r"\s*(?:\(.{0,40}\))?[:*]?\Z")


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def as_word(text: str) -> str:
    return _BULLET.sub("", normalise(visible(text)))


def as_line(text: str) -> str:
    """On one line, with its capitals."""
    return _CONTROL.sub("", " ".join(unicodedata.normalize("NFC", visible(text)).split()))


def is_one_word(text: str) -> bool:
    return as_word(text).isalpha()


# The labels of every language count, because a Slovak teacher heads a list of English words “Slovo”.
def names_words(text: str) -> bool:
    label = _label(text)
    return any(label in language.word_headings for language in languages().values())


def names_meanings(text: str) -> bool:
    label = _label(text)
    return any(label in language.meaning_headings for language in languages().values())


def names_total(text: str) -> bool:
    label = _label(text)
    return any(label in language.total_labels for language in languages().values())


def _label(text: str) -> str:
    return _AFTER_HEADING.sub("", normalise(visible(text))[:80], count=1)
