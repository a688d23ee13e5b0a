"""Widens a language's guesses with a second dictionary."""

import re
from collections.abc import Container, Iterable

from wordlists.builder.lexicon import LENGTHS, FullLexicon

# A word that stands alone before its mark: `Opiat {n}`, `Opiate {pl}`, `mulmig {adj}`.
_DING_WORD = re.compile(r"(?:^|[;|] )(\w+) \{(m|f|n|pl|adj|adv|vt|vi|vr)\}")
_DING_NOUNS = ("m", "f", "n", "pl")
# Ding gives a gender to places, stars and gods too.
_DING_NAMES = re.compile(r"\[(geogr|astron|myth|tm)\.?\]|®")


class BothVarieties:
    """Two dictionaries of one language. A guess may be in either, and an answer must be in both."""

    def __init__(self, main: FullLexicon, other: FullLexicon) -> None:
        self._main = main
        self._other = other

    def words(self) -> set[str]:
        return self._main.words() | self._other.words()

    def inflect(self, entry: str) -> set[str]:
        return {form for each in self._readers(entry) for form in each.inflect(entry)}

    def all_forms(self, entry: str) -> set[str]:
        return {form for each in self._readers(entry) for form in each.all_forms(entry)}

    def lookalikes(self, spellings: set[str]) -> set[str]:
        return self._main.lookalikes(spellings) | self._other.lookalikes(spellings)

    def candidates(self) -> dict[str, set[str]]:
        shared = self._other.words()
        return {edition: words & shared for edition, words in self._main.candidates().items()}

    def _readers(self, entry: str) -> list[FullLexicon]:
        """Flags in a review are the main dictionary's, and would mean something else to the other."""
        return [self._main] if "/" in entry else [self._main, self._other]


class WithWordList:
    """A dictionary and a plain list of further words. The list proposes no answers."""

    def __init__(self, main: FullLexicon, listed: Iterable[str], flags: str, in_use: Container[str]) -> None:
        self._main = main
        self._listed = {word for word in listed if len(word) <= max(LENGTHS) and word.isalpha()}
        self._flags = flags
        self._in_use = in_use

    def words(self) -> set[str]:
        """The list does not say how a word inflects, so a form is taken only if people are known to write it."""
        known = self._main.words()
        new = {form for word in self._listed - known for form in self._main.inflect(f"{word}/")}
        forms = {form for word in new for form in self._main.inflect(f"{word}/{self._flags}")}
        return known | new | {form for form in forms if form.casefold() in self._in_use}

    def inflect(self, entry: str) -> set[str]:
        return self._main.inflect(entry)

    def all_forms(self, entry: str) -> set[str]:
        return self._main.all_forms(entry)

    def lookalikes(self, spellings: set[str]) -> set[str]:
        return self._main.lookalikes(spellings)

    def candidates(self) -> dict[str, set[str]]:
        return self._main.candidates()


def ding_words(text: str) -> set[str]:
    """The German words of Ding's German-English dictionary, without the names that it marks."""
    german = (line.partition(" :: ")[0] for line in text.splitlines() if not line.startswith("#"))
    marked = (pair for side in german if not _DING_NAMES.search(side) for pair in _DING_WORD.findall(side))
    return {word for word, mark in marked if word.istitle() == (mark in _DING_NOUNS)}
