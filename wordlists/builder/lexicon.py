from typing import Protocol


class Lexicon(Protocol):
    """What one language's dictionaries say, before any review."""

    def words(self) -> set[str]:
        """Every playable word, inflections included."""

    def inflect(self, entry: str) -> set[str]:
        """The playable forms of an entry in a review file."""

    def candidates(self) -> dict[str, set[str]]:
        """The words worth reviewing as answers, by edition."""


class FullLexicon(Lexicon, Protocol):
    """Also knows the words that are too short or too long for a board."""

    def all_forms(self, entry: str) -> set[str]:
        """The forms of an entry in a review file, of every length."""

    def lookalikes(self, spellings: set[str]) -> set[str]:
        """The words that have one of these spellings once their accents are dropped."""
