"""A player's rating over time."""

from dataclasses import dataclass
from uuid import UUID

from game.rules.ratings import PROVISIONAL_MATCHES
from game.selectors.ratings import ledger_of, rating_of
from leaderboard.selectors.results import Variant

MATCHES_DRAWN = 100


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
    changes = list(ledger_of(*key).reverse().values_list("before", "after")[:MATCHES_DRAWN])
    if not changes:
        return None
    rating, (before, after) = rating_of(*key), changes[0]
    # It ends on the rating itself, which a guest's merge works out anew from the matches of both.
    ratings = [*(before for before, _ in reversed(changes)), rating.rating]
    return RatingHistory(rating.matches, ratings, after - before)
