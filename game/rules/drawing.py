"""Drawing answers so that none returns before its list is used up."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import cycle, islice
from random import Random


def used_up(answers: Set[str], history: Iterable[str]) -> set[str]:
    """The answers played since the list was last exhausted. `history` runs from oldest to newest."""
    used: set[str] = set()
    for word in history:
        if word in answers:
            used.add(word)
            if len(used) == len(answers):
                used.clear()
    return used


def draw(answers: Set[str], histories: Iterable[Iterable[str]], avoid: Set[str], chance: Random, grids: int = 1) -> str:
    """An answer, with a word for each grid, that is new to all the histories or else to as many as possible."""
    allowed = without(answers, avoid, grids)
    words = least_used(allowed, times_used(allowed, histories), grids, chance)
    return in_grids(words, grids)[0]


def without(answers: Set[str], avoid: Set[str], needed: int) -> Set[str]:
    """The words to avoid stay in where too few would be left."""
    return left if len(left := answers - avoid) >= needed else answers


def in_grids(words: Sequence[str], grids: int) -> list[str]:
    """Join words into answers. A list that is too short for even one gives its words more than once."""
    words = list(islice(cycle(words), max(grids, len(words))))
    return [" ".join(words[first : first + grids]) for first in range(0, len(words) - grids + 1, grids)]


def words_of(answers: Iterable[str]) -> list[str]:
    return [word for answer in answers for word in answer.split()]


def times_used(answers: Set[str], histories: Iterable[Iterable[str]]) -> Counter[str]:
    """For each answer, the histories to which it is not new."""
    return Counter(word for history in histories for word in used_up(answers, history))


def least_used(answers: Set[str], times: Mapping[str, int], count: int, chance: Random) -> list[str]:
    """Up to `count` different answers, the least used first. Among equals it is left to chance."""
    equals = {0: list(answers - times.keys())}
    for word, uses in times.items():
        if word in answers:
            equals.setdefault(uses, []).append(word)
    drawn: list[str] = []
    for _, words in sorted(equals.items()):
        drawn += chance.sample(words, min(len(words), count - len(drawn)))
    return drawn
