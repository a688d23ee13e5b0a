"""Asking the solver, with the lists in force."""

import atexit
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from threading import BoundedSemaphore
from typing import TypeVar

from django.conf import settings

from core.refusals import unavailable
from game.models import Puzzle
from game.rules.editions import EDITIONS
from game.solver import bundled
from game.solver.records import FindOpeners, Lists, Play, Rated, Review, ReviewPlays
from game.solver.worker import Busy, Worker
from game.words import lexicon

Result = TypeVar("Result")

PATIENCE_SECONDS = 2
worker = Worker()
atexit.register(worker.close)
# A request that waits holds one of the few threads that also take guesses.
waiting_room = BoundedSemaphore(max(1, settings.HTTP_THREADS // 4))


class NotReady(Exception):
    """The solver is at it. Ask again shortly."""


@dataclass(frozen=True)
class ListsInForce:
    answers: frozenset[str]
    guesses: frozenset[str]

    @cached_property
    def packed(self) -> Lists:
        return Lists.of(self.answers, self.guesses)

    @cached_property
    def fingerprint(self) -> int:
        return bundled.fingerprint(self.answers, self.guesses)


def lists_in_force(edition: str, language: str, length: int) -> ListsInForce:
    """The whole answer list, used or not: leaving any out would tell which are still to come."""
    return _of_length(lexicon.answers(edition, language), lexicon.guesses(language, length), length)


def reviews(puzzle: Puzzle, plays: list[Play]) -> list[Review]:
    lists = lists_in_force(puzzle.edition, puzzle.language, puzzle.length)
    try:
        return _result(worker.submit(ReviewPlays(lists.packed, tuple(plays))))
    except Busy:
        raise unavailable() from None


def openers(edition: str, language: str, length: int) -> list[Rated]:
    """At once for the bundled languages: while changed lists are being worked through, the old openers stand in."""
    lists, stored = (
        lists_in_force(edition, language, length),
        bundled.stored().get((EDITIONS[edition].list_of, language, length)),
    )
    if stored and stored.fingerprint == lists.fingerprint:
        return stored.best
    with suppress(Busy, NotReady):
        coming = worker.submit(FindOpeners(lists.packed, bundled.TOP))
        if coming.done() or not stored:
            return _result(coming)
    return [opener for opener in stored.best if opener.word in lists.guesses] if stored else []


@lru_cache(maxsize=16)
def _of_length(answers: frozenset[str], guesses: frozenset[str], length: int) -> ListsInForce:
    return ListsInForce(frozenset(word for word in answers if len(word) == length), guesses)


def _result(coming: Future[Result]) -> Result:
    if coming.done():
        return coming.result()
    if not waiting_room.acquire(blocking=False):
        raise NotReady
    try:
        return coming.result(PATIENCE_SECONDS)
    except TimeoutError:
        raise NotReady from None
    finally:
        waiting_room.release()
