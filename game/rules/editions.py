"""An edition is data. Nothing but these fields differs between the games."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Edition:
    slug: str
    lengths: tuple[int, ...]
    # None: every language that has answers for this edition.
    languages: tuple[str, ...] | None
    # Where midnight changes the daily. None: on each player's own clock.
    zone: str | None
    day_zero: date
    number_prefix: str
    free_play_counts: bool
    streak_shown: bool
    refuses_repeats: bool
    always_marked: bool
    shares_points: bool

    def max_guesses(self, length: int) -> int:
        return length + 1


UNLIMITED = Edition(
    slug="unlimited",
    lengths=(5,),
    languages=None,
    zone=None,
    day_zero=date(2021, 6, 19),
    number_prefix="d",
    free_play_counts=True,
    streak_shown=True,
    refuses_repeats=False,
    always_marked=False,
    shares_points=True,
)

DAILY_WORD = Edition(
    slug="daily-word",
    lengths=(5, 6, 7),
    languages=None,
    zone="Europe/Prague",
    day_zero=date(2025, 12, 31),
    number_prefix="",
    free_play_counts=False,
    streak_shown=False,
    refuses_repeats=True,
    always_marked=True,
    shares_points=False,
)

EDITIONS = {edition.slug: edition for edition in (UNLIMITED, DAILY_WORD)}
WORD_LENGTHS = sorted({length for edition in EDITIONS.values() for length in edition.lengths})
