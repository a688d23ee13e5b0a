"""What a match does to a rating. The sums are openskill's."""

from collections.abc import Sequence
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


_MODEL = BradleyTerryFull(mu=Strength().mu, sigma=Strength().sigma, beta=200, tau=10)


def bot_strength(level: str) -> Strength:
    return Strength(LEVELS[level].rating, _BOT_DOUBT)


def nearest_level(ratings: Sequence[float]) -> str:
    mean = sum(ratings) / len(ratings)
    return min(LEVELS, key=lambda level: abs(LEVELS[level].rating - mean))


def after_match(own: Strength, place: int, rivals: Sequence[Rival]) -> Strength:
    """The best place is 1."""
    rated = _rate(own, place, rivals)
    by_people = _rate(own, place, [rival for rival in rivals if not rival.bot])
    return rated._replace(mu=min(rated.mu, max(BOT_CEILING, by_people.mu)))


def _rate(own: Strength, place: int, rivals: Sequence[Rival]) -> Strength:
    if not rivals:
        return own
    field = [[_MODEL.rating(*own)], *([_MODEL.rating(rival.mu, rival.sigma)] for rival in rivals)]
    [rated], *_ = _MODEL.rate(field, ranks=[place, *(rival.place for rival in rivals)])
    return Strength(rated.mu, rated.sigma)
