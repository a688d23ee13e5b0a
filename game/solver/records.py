"""What the solver is asked, and what it answers."""

from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple, Self

FEW_WORDS = 12


class Lists(NamedTuple):
    """Words of one length. They are packed, so that handing them to another process takes no work."""

    answers: bytes
    guesses: bytes

    @classmethod
    def of(cls, answers: Iterable[str], guesses: Iterable[str]) -> Self:
        return cls(" ".join(answers).encode(), " ".join(guesses).encode())


class TakenHint(NamedTuple):
    letter: str
    position: int | None
    row: int  # How many guesses had been made.


class Play(NamedTuple):
    answer: str
    words: tuple[str, ...]
    hints: tuple[TakenHint, ...] = ()
    hard: bool = False
    # A player picked the answer, and was free to pick any accepted word.
    chosen: bool = False


class ReviewPlays(NamedTuple):
    lists: Lists
    plays: tuple[Play, ...]


class FindOpeners(NamedTuple):
    lists: Lists
    top: int


class Rated(NamedTuple):
    word: str
    bits: float


@dataclass(frozen=True)
class Step:
    """One guess. Skill and luck run from 0 to 100."""

    word: str
    marks: str
    hints: tuple[TakenHint, ...]
    before_hints: int
    before: int
    after: int
    # Empty unless they are few.
    words_left: tuple[str, ...]
    could_win: bool
    # One word or one row was left, so nothing more was worth finding out.
    must_win: bool
    bits: float
    best: Rated
    shortlisted: bool
    skill: int
    # None where no other marks could have come.
    luck: int | None
    best_could_win: bool = False

    @property
    def won(self) -> bool:
        return self.after == 1 and self.words_left == (self.word,)


@dataclass(frozen=True)
class Review:
    steps: tuple[Step, ...]
    # How many words were possible at the start, and whether those were all accepted words.
    start: int
    whole_dictionary: bool

    @property
    def skill(self) -> int | None:
        """Playing the only word left is not counted, or a lucky guess would earn an easy 100 in the next row."""
        choices = [step for step in self.steps if step.before > 1 or not step.won]
        return _mean([step.skill for step in choices or self.steps])

    @property
    def luck(self) -> int | None:
        return _mean([step.luck for step in self.steps if step.luck is not None])

    @property
    def shortlisted(self) -> bool:
        return any(step.shortlisted for step in self.steps)


def _mean(scores: list[int]) -> int | None:
    return round(fmean(scores)) if scores else None
