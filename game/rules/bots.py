"""How a bot plays. All that it learns of the answer is the marks of its own guesses."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, reduce
from itertools import count
from math import log2
from operator import or_
from random import Random
from typing import NamedTuple

from game.rules.marks import ABSENT, CORRECT, marks as marks_for

_places: defaultdict[tuple[str, str, int], int] = defaultdict(count().__next__)


@lru_cache(maxsize=2**15)
def traits(word: str) -> int:
    """Return a word as a set of bits, each a letter in a spot or a letter's first, second or later copy.

    A guess gets the same marks from two answers exactly when it shares the same traits with both.
    """
    return traits_found(word, CORRECT * len(word))


def traits_found(word: str, marks: str) -> int:
    """Return the traits that these marks show the guess to share with the answer."""
    found = [letter for letter, mark in zip(word, marks, strict=True) if mark != ABSENT]
    spots = [("spot", letter, spot) for spot, letter in enumerate(word) if marks[spot] == CORRECT]
    copies = [("copy", letter, found[:place].count(letter)) for place, letter in enumerate(found)]
    return sum(1 << _places[trait] for trait in spots + copies)


# How many of the words that still fit a bot weighs a guess against.
_IMAGINED = 60
_FAVOURITES = 3


class Level(NamedTuple):
    rating: int
    # How many words come to mind for a row, of which it plays the most telling.
    ideas: int
    # The chance that it overlooks a grey letter, or where a yellow one has been.
    slips: float
    # The seconds of a middling think.
    pace: float
    # It has a few favourites among this many of the most telling openers. `taste` decides which.
    openers: int = 100
    taste: str = ""


LEVELS = {
    "easy": Level(rating=1250, ideas=1, slips=0.68, pace=30, openers=300),
    "medium": Level(rating=1450, ideas=1, slips=0.2, pace=23, openers=100),
    "hard": Level(rating=1700, ideas=12, slips=0, pace=16, openers=20),
}


class Row(NamedTuple):
    word: str
    marks: str


class Move(NamedTuple):
    word: str
    # Since the move before.
    seconds: float


class Words(NamedTuple):
    """Of one length."""

    # In order, so that the same chance gives the same game.
    everyday: tuple[str, ...]
    # Only for an answer that no everyday word fits.
    dictionary: Callable[[], Iterable[str]]


class _Grid(NamedTuple):
    rows: list[Row]
    fitting: Sequence[str]


def play(level: Level, mark: Callable[[str], str], max_guesses: int, words: Words, chance: Random) -> list[Move]:
    """A whole game. `mark` gives a word's marks in every grid. It works on the grid that has the fewest words left."""
    word = chance.choice(favourites(level, words))
    moves = [Move(word, _thinking_time(level, [], 0, chance))]
    grids = dict.fromkeys(range(len(mark(word).split())), _Grid([], words.everyday))
    while len(moves) < max_guesses:
        for place, marks in enumerate(mark(word).split()):
            if set(marks) == {CORRECT}:
                grids.pop(place, None)
            elif place in grids:
                rows = [*grids[place].rows, Row(word, marks)]
                fitting = _fitting(grids[place].fitting, rows[-1:]) or _looked_up(words.dictionary(), rows)
                grids[place] = _Grid(rows, fitting)
        if not grids:
            break
        rows, left = min(grids.values(), key=lambda grid: len(grid.fitting))
        # A slip costs more here, where the guesses are shared, so it is made less often.
        word = _choose(level._replace(slips=level.slips / len(grids)), rows, left, words.everyday, chance)
        moves.append(Move(word, _thinking_time(level, rows, len(left), chance)))
    return moves


def words_left(guesses: Sequence[str], answer: str, words: Sequence[str]) -> list[int]:
    """How many of these words still fit after each guess, up to the one that is the answer."""
    counts = []
    for guess in guesses[: guesses.index(answer)] if answer in guesses else guesses:
        words = _fitting(words, [Row(guess, marks_for(guess, answer))])
        counts.append(len(words))
    return counts


def favourites(level: Level, words: Words) -> list[str]:
    best = _by_common_letters(words.everyday)[: level.openers]
    return Random(level.taste).sample(best, min(len(best), _FAVOURITES))


@lru_cache(maxsize=32)
def _by_common_letters(words: tuple[str, ...]) -> list[str]:
    holding = Counter(letter for word in words for letter in set(word))
    return sorted(words, key=lambda word: (-len(set(word)), -sum(holding[letter] for letter in set(word))))


def _fitting(words: Sequence[str], rows: Sequence[Row]) -> Sequence[str]:
    for row in rows:
        tried, found = traits(row.word), traits_found(*row)
        words = [word for word in words if traits(word) & tried == found]
    return words


def _looked_up(dictionary: Iterable[str], rows: Sequence[Row]) -> Sequence[str]:
    """Return the dictionary's words that fit. A glance at its letters rules out nearly every word."""
    found = {letter for row in rows for letter, mark in zip(*row, strict=True) if mark != ABSENT}
    absent = {letter for row in rows for letter in row.word} - found
    return _fitting(sorted(filter(found.issubset, filter(absent.isdisjoint, dictionary))), rows)


def _choose(level: Level, rows: Sequence[Row], fitting: Sequence[str], everyday: Sequence[str], chance: Random) -> str:
    if (not fitting or chance.random() < level.slips) and (blunders := _blunders(rows, fitting, everyday)):
        return chance.choice(blunders)
    if not fitting:
        return rows[-1].word
    imagined = chance.sample(fitting, min(len(fitting), _IMAGINED))
    answers = list(map(traits, imagined))
    return max(imagined[: level.ideas], key=lambda word: len(set(map(traits(word).__and__, answers))))


def _blunders(rows: Sequence[Row], fitting: Sequence[str], everyday: Sequence[str]) -> list[str]:
    """Words that use every letter found so far, and that a closer look would have ruled out."""
    found = reduce(or_, (traits_found(*row) for row in rows))
    ruled_in = {*fitting, *(row.word for row in rows)}
    return [word for word in everyday if traits(word) & found == found and word not in ruled_in]


def _thinking_time(level: Level, rows: Sequence[Row], fitting: int, chance: Random) -> float:
    """An opener is ready at once. Later, the fewer words fit, the harder one is to think of."""
    if not rows:
        return chance.uniform(3, 4 + level.pace / 4)
    effort = 0.5 + 1 / (1 + log2(1 + fitting) / 2)
    return max(3, level.pace * effort * chance.lognormvariate(0, 0.35))
