"""Seeing a rude word in a name, through the plain disguises."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from game.rules.text.names import as_cyrillic, as_seen

_WORD = re.compile(r"[^\W\d_]+")
_CYRILLIC = re.compile("[\u0400-\u04ff]")
_STRETCHED = re.compile(r"(.)\1{2,}")
# With a letter in it, so that a plain number spells nothing.
_CODED = re.compile(r"[\w@$!]*[^\W\d_][\w@$!]*")
_CLOSING_NUMBER = re.compile(r"[\d!]+(?!\S)")
# As in Sam80 and Jo70_cz: after plain letters, with none to follow.
_PLAIN_NUMBER = re.compile(r"(?<![^\W_])(?<![@$!])([^\W\d_]{2,})\d+(?![^\W_]|[@$])")
_AS_LETTERS = [str.maketrans("013456789@$!", f"o{one}easgtbgasi") for one in "il"]
# A shorter word turns up by chance where two names meet.
_SHORTEST_JOINED = 4


@dataclass(frozen=True, eq=False)
class NameFilter:
    # Rude as whole words.
    blocked: Sequence[Collection[str]]
    # Rude anywhere in a word, with or without accents.
    roots: Collection[str]
    # Each excuses itself, and the roots inside it.
    innocent: Collection[str]

    def objection(self, name: str) -> str:
        """The rude word that is seen in the name, or an empty string."""
        seen = as_seen(name)
        return self._seen_in(seen) or (self._seen_in(as_cyrillic(seen)) if _CYRILLIC.search(name) else "")

    def _seen_in(self, seen: str) -> str:
        # A number after a word may finish a root, but far too many would spell a blocked word by chance.
        for words in _readings(seen):
            for word in words:
                if found := self._root_in(word):
                    return found
        for words in _readings(_PLAIN_NUMBER.sub(r"\1 ", _split_after_numbers(seen))):
            for word in words:
                if self._is_blocked(word):
                    return word
            for word in _joined(words):
                if self._is_blocked(word) or word in self.roots:
                    return word
        return ""

    def _is_blocked(self, word: str) -> bool:
        return word not in self.innocent and any(word in each for each in self.blocked)

    def _root_in(self, word: str) -> str:
        for spelling in dict.fromkeys([word, _without_accents(word)]):
            for root in self.roots:
                if root in spelling and not self._is_excused(root, spelling, word):
                    return root
        return ""

    def _is_excused(self, root: str, spelling: str, word: str) -> bool:
        spans = [span for each in self.innocent for form in (word, spelling) for span in _spans(each, form)]
        return all(any(low <= start and end <= high for low, high in spans) for start, end in _spans(root, spelling))


def _readings(seen: str) -> Iterator[tuple[str, ...]]:
    """The words of the name, in each way that it can be read."""
    texts = [_split_at_capitals(seen).lower(), seen.lower()]
    texts += [
        _decoded(each, letters) for text in texts for each in _with_and_without_number(text) for letters in _AS_LETTERS
    ]
    texts += [_STRETCHED.sub(kept, text) for text in texts for kept in (r"\1", r"\1\1")]
    for text in dict.fromkeys(texts):
        yield tuple(_spelled_out(_WORD.findall(text)))


def _split_at_capitals(text: str) -> str:
    pairs = zip(" " + text, text, strict=False)
    return "".join(" " + letter if before.islower() and letter.isupper() else letter for before, letter in pairs)


def _split_after_numbers(text: str) -> str:
    """Sam80Smith is two words, and Sh1t and SH1T are one."""
    return re.sub(r"(?<=[^\W\d_]{2})\d+(?=(\w\w))", lambda run: run[0] + " " * run[1].istitle(), text)


def _with_and_without_number(text: str) -> tuple[str, str]:
    return text, _CLOSING_NUMBER.sub("", text)


def _decoded(text: str, letters: dict[int, int]) -> str:
    """Digits count as letters in a word, and where they stand alone among single letters."""
    spelled = all(len(part) <= 1 for part in re.split(r"[\W_]", text)) and _WORD.search(text)
    return text.translate(letters) if spelled else _CODED.sub(lambda word: word[0].translate(letters), text)


def _spelled_out(words: list[str]) -> Iterator[str]:
    """Single letters in a row make one word, unless they are few enough to be initials."""
    for single, run in groupby(words, key=lambda word: len(word) == 1):
        parts = list(run)
        yield from ["".join(parts)] if single and len(parts) >= _SHORTEST_JOINED else parts


def _joined(words: Sequence[str]) -> Iterator[str]:
    for start in range(len(words)):
        for end in range(start + 2, len(words) + 1):
            if len(word := "".join(words[start:end])) >= _SHORTEST_JOINED:
                yield word


def _without_accents(word: str) -> str:
    """Letter for letter, so that places in it are those in the word."""
    return "".join(unicodedata.normalize("NFD", letter)[0] for letter in word)


def _spans(part: str, word: str) -> Iterator[tuple[int, int]]:
    start = word.find(part)
    while start >= 0:
        yield start, start + len(part)
        start = word.find(part, start + 1)
