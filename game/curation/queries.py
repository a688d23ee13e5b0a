"""What curators are shown. They play too, so nothing here depends on a daily that is not yet over everywhere."""

from calendar import monthrange
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, Literal

from django.db.models import Count, Max, OuterRef, QuerySet, Subquery
from django.utils import timezone
from django.utils.translation import ngettext

from game import editions
from game.models import Decision, Puzzle, Report
from game.models.curation import Topic
from game.rules import calendar
from game.rules.calendar import daily_number
from game.rules.drawing import used_up
from game.rules.editions import CURATED, Edition
from game.words import lexicon
from game.words.vocabulary import Key, Vocabulary
from wordlists.languages import Language, languages

FEW_UNUSED = 60
# The clocks of two servers differ a little, and a change takes a moment to commit.
_SAFETY_MARGIN = timedelta(minutes=1)


@dataclass(frozen=True)
class Stock:
    edition: Edition
    language: Language
    length: int
    active: int
    unused: int

    @property
    def name(self) -> str:
        return f"{list_name(self.edition, self.language)}, {letters(self.length)}"

    @property
    def low(self) -> bool:
        return self.unused < FEW_UNUSED


def letters(count: int) -> str:
    return ngettext("%(count)d letter", "%(count)d letters", count) % {"count": count}


def answer_lists() -> list[tuple[Edition, Language]]:
    return [(edition, language) for edition in CURATED.values() for language in editions.languages_of(edition)]


def editions_in(language: Language) -> list[Edition]:
    return [edition for edition, each in answer_lists() if each == language]


def list_name(edition: Edition, language: Language) -> str:
    return f"{editions.title(edition)}, {language.name}"


def first_secret_day(edition: Edition) -> date:
    """The oldest day that is still today for someone."""
    return calendar.current_days(edition, timezone.now())[0]


def first_changeable_day(edition: Edition) -> date:
    """The first day that has begun nowhere on earth."""
    return calendar.current_days(edition, timezone.now() + _SAFETY_MARGIN)[-1] + calendar.DAY


def dailies(edition: Edition, language: str) -> QuerySet[Puzzle]:
    return Puzzle.objects.filter(edition=edition.slug, language=language, day__isnull=False)


def stocks() -> list[Stock]:
    """How many answers of each list have yet to be a daily."""
    found = []
    for edition, language in answer_lists():
        answers = lexicon.answers(edition.slug, language.code)
        past = dailies(edition, language.code).filter(day__lt=first_secret_day(edition)).order_by("id")
        used = used_up(answers, past.values_list("answer", flat=True))
        active, unused = Counter(map(len, answers)), Counter(map(len, answers - used))
        found += [Stock(edition, language, length, active[length], unused[length]) for length in sorted(active)]
    return found


def last_use() -> Subquery:
    """For a query on answers: the latest past day on which each was its edition's daily."""
    past = Puzzle.objects.none()
    for edition in CURATED.values():
        past |= Puzzle.objects.filter(edition=edition.slug, day__lt=first_secret_day(edition))
    same_word = past.filter(edition=OuterRef("edition"), language=OuterRef("language"), answer=OuterRef("word"))
    return Subquery(same_word.filter(day__isnull=False).order_by("-day").values("day")[:1])


def open_reports() -> QuerySet[Report]:
    return Report.objects.filter(settled_by=None, visible_at__lte=timezone.now(), language__in=list(languages()))


def reports_answered(vocabulary: Vocabulary, decided: Iterable[Key]) -> list[int]:
    """The ids of the open reports that these decisions, now in force, leave nothing to do about."""
    scopes = {(key.subject, key.edition) for key in decided if key.topic in (Topic.ANSWER, Topic.GUESS)}
    words = {word for word, _ in scopes}

    def answered(report: Report) -> bool:
        if report.word in vocabulary.blocked:
            return True
        if report.kind == Report.Kind.MISSING:
            return vocabulary.accepts(report.word)
        return (report.word, report.edition) in scopes and report.word not in vocabulary.answers(report.edition)

    waiting = open_reports().filter(language=vocabulary.language.code) if words else Report.objects.none()
    return [report.id for report in waiting if report.word in words and answered(report)]


def reported_words() -> QuerySet[Report, Any]:
    """The open reports by word, the most reported first. `sample` is the id of one of them."""
    words = open_reports().values("kind", "language", "edition", "word")
    return words.annotate(players=Count("id"), latest=Max("visible_at"), sample=Max("id")).order_by(
        "-players", "-latest", "word"
    )


@dataclass
class Day:
    date: date
    number: int
    phase: Literal["past", "current", "coming"]
    pinned: bool
    word: str
    # Chance has given it a word already.
    drawn: bool = False


def month_of_dailies(edition: Edition, language: str, month: date) -> list[Day]:
    dates = [month.replace(day=day + 1) for day in range(monthrange(month.year, month.month)[1])]
    secret, changeable = first_secret_day(edition), first_changeable_day(edition)
    words = dict(dailies(edition, language).filter(day__in=dates).values_list("day", "answer"))
    pins = Decision.objects.filter(language=language, topic=Topic.DAILY, edition=edition.slug)
    pinned = set(pins.filter(subject__in=map(str, dates)).values_list("subject", flat=True))
    return [
        Day(
            day,
            daily_number(edition, day),
            "past" if day < secret else "current" if day < changeable else "coming",
            str(day) in pinned,
            words.get(day, "") if day < secret else "",
            day in words and str(day) not in pinned,
        )
        for day in dates
    ]
