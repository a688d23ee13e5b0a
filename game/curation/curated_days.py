"""A month of dailies as curators see it: only the words of days that are over everywhere."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date
from typing import Literal

from game.curation.queries import dailies, first_changeable_day, first_secret_day
from game.models import Decision
from game.models.curation import Topic
from game.rules.calendar import daily_number
from game.rules.editions import Edition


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
