"""How answers have fared, and which guesses were refused. None of it tells of a daily or a round still in play."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from itertools import islice
from typing import Any

from django.db.models import Avg, Case, Count, Exists, FloatField, OuterRef, Q, QuerySet, Subquery, Sum, When
from django.db.models.functions import Coalesce
from django.utils import timezone

from game.curation.queries import first_secret_day
from game.models import Answer, Entry, Game, Puzzle, RefusedGuess, Report
from game.rules.editions import CURATED
from game.rules.guessing import Status
from game.words import lexicon

# A run is played against the clock, so it says little about its words.
ORDINARY_PLAY = (Puzzle.Kind.DAILY, Puzzle.Kind.FREE, Puzzle.Kind.CHALLENGE)
REFUSALS_KEPT_FOR = timedelta(days=90)
_GAME_OF = ("puzzle__edition", "puzzle__language", "puzzle__answer")
_SOLVED = Avg(Case(When(status=Status.WON, then=1.0), default=0.0), output_field=FloatField())


@dataclass
class Figures:
    played: int = 0
    solve_rate: float | None = None
    reports: int = 0


def figures_of(answers: Sequence[Answer]) -> dict[Answer, Figures]:
    words = {answer.word for answer in answers}
    plays = _plays().filter(puzzle__answer__in=words).values_list(*_GAME_OF).annotate(Count("id"), rate=_SOLVED)
    reports = _complaints().filter(word__in=words).values_list("edition", "language", "word").annotate(Count("id"))
    found = defaultdict(Figures, {tuple(key): Figures(played, rate) for *key, played, rate in plays})
    for *key, count in reports:
        found[tuple(key)].reports = count
    return {answer: found[answer.edition, answer.language, answer.word] for answer in answers}


def sortable_by_figures(answers: QuerySet[Answer]) -> QuerySet[Answer]:
    """They are aliases, so the database works them out only for a query that sorts or filters by them."""
    answer = {name: OuterRef(name) for name in ("edition", "language", "word")}
    plays = _plays().filter(**dict(zip(_GAME_OF, answer.values(), strict=True))).values("puzzle__answer")
    reports = _complaints().filter(**answer).values("word")
    return answers.alias(
        played=Coalesce(Subquery(plays.annotate(figure=Count("id")).values("figure")), 0),
        solve_rate=Subquery(plays.annotate(figure=_SOLVED).values("figure")),
        reports=Coalesce(Subquery(reports.annotate(figure=Count("id")).values("figure")), 0),
    )


def visible_refusals(language: str) -> QuerySet[RefusedGuess]:
    now = timezone.now()
    return RefusedGuess.objects.filter(language=language, visible_at__range=(now - REFUSALS_KEPT_FOR, now))


def most_refused(language: str, count: int) -> list[Any]:
    """Each a word and its times. One that has been allowed or blocked since needs no decision."""
    vocabulary = lexicon.vocabulary(language)
    totals = visible_refusals(language).values_list("word").annotate(total=Sum("times")).order_by("-total", "word")
    undecided = (row for row in totals if not vocabulary.accepts(row[0]) and row[0] not in vocabulary.blocked)
    return list(islice(undecided, count))


def _plays() -> QuerySet[Game]:
    """Games that people finished without knowing the word."""
    over = Q(puzzle__day=None)
    for edition in CURATED.values():
        over |= Q(puzzle__edition=edition.slug, puzzle__day__lt=first_secret_day(edition))
    by_bot = Entry.objects.filter(game=OuterRef("pk")).exclude(bot="")
    games = Game.objects.filter(over, ~Exists(by_bot), puzzle__kind__in=ORDINARY_PLAY, puzzle__sealed=False)
    return games.filter(shown=False, duplicate=False).exclude(status=Status.PLAYING)


def _complaints() -> QuerySet[Report]:
    return Report.objects.filter(kind=Report.Kind.BAD_ANSWER, visible_at__lte=timezone.now())
