"""An edition is data. Nothing but these fields differs between the games."""

from dataclasses import dataclass, replace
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
    # The edition whose answers it draws on, and whose curation it follows.
    list_of: str
    # How many words are solved with the same guesses.
    grids: int = 1

    @property
    def has_aids(self) -> bool:
        """Hints and hard mode, which are about one word."""
        return self.grids == 1

    def max_guesses(self, length: int) -> int:
        return length + self.grids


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
    list_of="unlimited",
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
    list_of="daily-word",
)

_SEVERAL = [replace(UNLIMITED, slug=slug, grids=grids) for slug, grids in [("double", 2), ("quad", 4), ("octo", 8)]]

EDITIONS = {edition.slug: edition for edition in (UNLIMITED, DAILY_WORD, *_SEVERAL)}
# Those that have a list of their own.
CURATED = {slug: edition for slug, edition in EDITIONS.items() if edition.list_of == slug}
WORD_LENGTHS = sorted({length for edition in EDITIONS.values() for length in edition.lengths})
