"""Drawing answers so that none returns before its list is used up."""

from collections import Counter
from collections.abc import Iterable, Mapping, Set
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


def draw(answers: Set[str], histories: Iterable[Iterable[str]], avoid: Set[str], chance: Random) -> str:
    """An answer that is new to all the histories, or else to as many of them as possible."""
    allowed = (answers - avoid) or answers
    return least_used(allowed, times_used(allowed, histories), 1, chance)[0]


def times_used(answers: Set[str], histories: Iterable[Iterable[str]]) -> Counter[str]:
    """For each answer, the histories to which it is not new."""
    return Counter(word for history in histories for word in used_up(answers, history))


def least_used(answers: Set[str], times: Mapping[str, int], count: int, chance: Random) -> list[str]:
    """Up to `count` different answers, the least used first. Among equals it is left to chance."""
    equals = {0: list(answers - times.keys())}
    for word in answers & times.keys():
        equals.setdefault(times[word], []).append(word)
    drawn: list[str] = []
    for _, words in sorted(equals.items()):
        drawn += chance.sample(words, min(len(words), count - len(drawn)))
    return drawn
