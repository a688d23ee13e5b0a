"""A player's rating over time."""

import operator
from dataclasses import dataclass
from itertools import accumulate
from uuid import UUID

from django.db.models import F

from game.matches.queries import ledger_of, rating_of
from game.rules.ratings import CHARTED_MATCHES, PROVISIONAL_MATCHES
from leaderboard.statistics.results import Variant


@dataclass
class RatingHistory:
    matches: int
    # Before the oldest match drawn, and then after each.
    ratings: list[int]
    last_change: int

    @property
    def current(self) -> int:
        return self.ratings[-1]

    @property
    def matches_to_settle(self) -> int:
        return max(0, PROVISIONAL_MATCHES - self.matches)


def rating_history(player_id: UUID, variant: Variant) -> RatingHistory | None:
    """None before the first match."""
    key = (player_id, variant.edition.slug, variant.language)
    changes = list(ledger_of(*key).reverse().values_list(F("after") - F("before"), flat=True)[:CHARTED_MATCHES])
    if not changes:
        return None
    rating = rating_of(*key)
    # Back from the rating itself, because earlier releases left two merged ledgers as they were, with jumps between.
    ratings = list(accumulate(changes, operator.sub, initial=rating.rating))
    return RatingHistory(rating.matches, ratings[::-1], changes[0])
