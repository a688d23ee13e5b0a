"""How many of a language's most frequent words are accepted."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from wordlists.languages import Language

SAMPLE_SIZE = 2000


@dataclass(frozen=True)
class Coverage:
    accepted: int
    blocked: int
    not_words: int
    unexplained: list[str]

    def __str__(self) -> str:
        total = self.accepted + self.blocked + self.not_words + len(self.unexplained)
        return (
            f"{self.accepted} of {total} accepted ({self.accepted / total:.1%}); refused: {self.blocked} "
            f"blocked, {self.not_words} reviewed as not words, {len(self.unexplained)} unexplained"
        )


def measure_coverage(
    language: Language, length: int, by_frequency: Iterable[str], not_words: set[str], size: int = SAMPLE_SIZE
) -> Coverage:
    alphabet = set(language.alphabet)
    fitting = (
        word
        for word in dict.fromkeys(map(language.fold, by_frequency))
        if len(word) == length and alphabet.issuperset(word)
    )
    sample = set(islice(fitting, size))
    not_words = set(map(language.fold, not_words))
    refused = sample - language.guesses(length)
    return Coverage(
        accepted=len(sample - refused),
        blocked=len(refused & language.blocked()),
        not_words=len((refused - language.blocked()) & not_words),
        unexplained=sorted(refused - language.blocked() - not_words),
    )
