"""Counting the guesses that were not in the list. A guess touches only memory, and the upkeep writes that down."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from threading import Lock
from typing import NamedTuple

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from core.refusals import Refusal
from game.curation.answer_figures import ORDINARY_PLAY, REFUSALS_KEPT_FOR, visible_refusals
from game.curation.services.loading import batches
from game.models import Puzzle, RefusedGuess
from game.puzzles.services import lock_dailies
from game.rules import calendar
from game.rules.editions import EDITIONS
from game.rules.text.words import normalise
from wordlists.languages import languages

MOST_IN_MEMORY = 1000
MOST_ROWS_A_LANGUAGE = 20_000


class Refused(NamedTuple):
    language: str
    word: str
    edition: str
    day: date | None


_tally = Counter[Refused]()
_lock = Lock()


@contextmanager
def refusals_counted(puzzle: Puzzle, typed: str) -> Iterator[None]:
    """Goes round the last judgement of a guess only, because a socket's refused guess is judged twice."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code == "not_a_word" and puzzle.kind in ORDINARY_PLAY:
            refused = Refused(
                puzzle.language, normalise(typed, languages().get(puzzle.language)), puzzle.edition, puzzle.day
            )
            with _lock:
                if refused in _tally or len(_tally) < MOST_IN_MEMORY:
                    _tally[refused] += 1
        raise


def take_tally() -> Counter[Refused]:
    with _lock:
        taken = _tally.copy()
        _tally.clear()
    return taken


@transaction.atomic
def store_tally(tally: Counter[Refused]) -> None:
    # So that two processes do not lock the same rows in different orders.
    lock_dailies()
    totals = Counter[tuple[str, datetime, str]]()
    alike = defaultdict[tuple[str, datetime, int], list[str]](list)
    for refused, times in tally.items():
        if refused.language in languages() and not refused.word.strip(languages()[refused.language].alphabet):
            totals[refused.language, _visible_at(refused), refused.word] += times
    for (language, visible_at, word), times in totals.items():
        alike[language, visible_at, times].append(word)
    for (language, visible_at, times), words in alike.items():
        new = [RefusedGuess(language=language, word=word, visible_at=visible_at) for word in words]
        RefusedGuess.objects.bulk_create(new, ignore_conflicts=True)
        for some in batches(words):
            rows = RefusedGuess.objects.filter(language=language, visible_at=visible_at, word__in=some)
            rows.update(times=F("times") + times)
    for language in {language for language, *_ in alike}:
        _keep_within_bounds(language)


def dismiss(language: str, word: str) -> None:
    """Its count starts again."""
    visible_refusals(language).filter(word=word).delete()


def _visible_at(refused: Refused) -> datetime:
    """What people tried on a daily resembles its answer, so it waits until that day is over everywhere."""
    today = timezone.now().replace(hour=0, minute=0, second=0, microsecond=0)
    if refused.day is None:
        return today
    return max(today, calendar.over_everywhere(EDITIONS[refused.edition], refused.day))


def _keep_within_bounds(language: str) -> None:
    rows = RefusedGuess.objects.filter(language=language)
    rows.filter(visible_at__lt=timezone.now() - REFUSALS_KEPT_FOR).delete()
    if (surplus := rows.count() - MOST_ROWS_A_LANGUAGE) > 0:
        rows.filter(id__in=rows.order_by("times", "visible_at").values("id")[:surplus]).delete()
