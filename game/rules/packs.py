"""A pack is a player's own list of words, in order."""

from collections.abc import Iterable

from game.rules.editions import max_guesses

LENGTHS = range(3, 15)
MOST_WORDS = 200
MOST_PACKS = 100
LONGEST_TITLE, LONGEST_TERM, LONGEST_CLUE = 80, 60, 200
FEWEST_GUESSES, MOST_GUESSES = 6, 8


def guesses_allowed(length: int) -> int:
    return min(max(max_guesses(length), FEWEST_GUESSES), MOST_GUESSES)


def fellow_words(word: str, words: Iterable[str]) -> list[str]:
    """The pack's other words that fit this one's board."""
    return sorted(other for other in words if len(other) == len(word) and other != word)
