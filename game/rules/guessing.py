from collections.abc import Callable, Sequence
from enum import StrEnum

from game.rules.editions import Edition
from game.rules.hard_mode import check_hard_mode
from game.rules.violations import Rule, Violation


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


def status(words: Sequence[str], answer: str, rows: int) -> Status:
    """`rows`, here and below, is how many guesses the puzzle allows."""
    if all(each in words for each in answer.split()):
        return Status.WON
    return Status.LOST if len(words) >= rows else Status.PLAYING


def is_stored(guess: str, row: int, words: Sequence[str]) -> bool:
    return 1 <= row <= len(words) and words[row - 1] == guess


def check_playing(words: Sequence[str], answer: str, rows: int) -> None:
    if status(words, answer, rows) != Status.PLAYING:
        raise Violation(Rule.FINISHED)


def check_length(guess: str, shortest: int, longest: int) -> None:
    if len(guess) < shortest:
        raise Violation(Rule.TOO_SHORT)
    if len(guess) > longest:
        raise Violation(Rule.TOO_LONG)


def check_guess(
    guess: str,
    row: int,
    words: Sequence[str],
    answer: str,
    *,
    edition: Edition,
    hard: bool,
    in_dictionary: Callable[[str], bool],
    rows: int,
) -> None:
    check_playing(words, answer, rows)
    if row != len(words) + 1:
        raise Violation(Rule.WRONG_ROW)
    answers = answer.split()
    check_length(guess, len(answers[0]), len(answers[0]))
    # The answer is always accepted, so a game stays winnable whatever happens to the lists.
    if guess not in answers and not in_dictionary(guess):
        raise Violation(Rule.NOT_A_WORD)
    if edition.refuses_repeats and guess in words:
        raise Violation(Rule.REPEATED)
    if hard:
        check_hard_mode(guess, words, answer)


def check_hard_switch(hard: bool, words: Sequence[str], answer: str, rows: int) -> None:
    check_playing(words, answer, rows)
    if hard and words:
        raise Violation(Rule.HARD_TOO_LATE)
