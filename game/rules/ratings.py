"""What a match does to a rating. The sums are openskill's."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from game.rules.bots import LEVELS

PROVISIONAL_MATCHES = 10
CHARTED_MATCHES = 100
# Beating bots lifts a player this far, and only beating people any further.
BOT_CEILING = max(level.rating for level in LEVELS.values())
_BOT_DOUBT = 50


class Strength(NamedTuple):
    mu: float = 1500
    sigma: float = 150

    @property
    def rating(self) -> int:
        return round(self.mu)


class Rival(NamedTuple):
    """As they were when the match ended."""

    mu: float
    sigma: float
    place: int
    bot: bool


@cache
def _model(words: int) -> BradleyTerryFull:
    """`beta` is the luck in a match, and `tau` how far a rating may drift. A ledger's older lines are of one word."""
    beta, tau = (200, 10) if words == 1 else (70, 2)
    return BradleyTerryFull(mu=Strength().mu, sigma=Strength().sigma, beta=beta, tau=tau)


def bot_strength(level: str) -> Strength:
    return Strength(LEVELS[level].rating, _BOT_DOUBT)


def levels_against(ratings: Sequence[float], count: int, *, with_easy: bool) -> list[str]:
    """Return the levels of `count` bots: those nearest to the racers' ratings, and no two alike."""
    mean = sum(ratings) / len(ratings)
    return sorted(LEVELS, key=lambda level: (not (with_easy and level == "easy"), abs(LEVELS[level].rating - mean)))[
        :count
    ]


def after_match(own: Strength, place: int, rivals: Sequence[Rival], words: int) -> Strength:
    """The best place is 1."""
    rated = _rate(own, place, rivals, words)
    by_people = _rate(own, place, [rival for rival in rivals if not rival.bot], words)
    return rated._replace(mu=min(rated.mu, max(BOT_CEILING, by_people.mu)))


def _rate(own: Strength, place: int, rivals: Sequence[Rival], words: int) -> Strength:
    if not rivals:
        return own
    field = [[_model(words).rating(*own)], *([_model(words).rating(rival.mu, rival.sigma)] for rival in rivals)]
    [rated], *_ = _model(words).rate(field, ranks=[place, *(rival.place for rival in rivals)])
    return Strength(rated.mu, rated.sigma)
