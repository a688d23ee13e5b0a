from collections.abc import Iterable
from uuid import UUID

from django.db.models import QuerySet

from game.models import Rating, RatingChange
from game.rules.ratings import Rival, Strength, after_matches


def ratings_of(player_ids: Iterable[UUID], edition: str, language: str) -> dict[UUID, Rating]:
    """Someone who has played no match has a newcomer's, which is not stored."""
    ratings = {each: Rating(player_id=each, edition=edition, language=language) for each in player_ids}
    stored = Rating.objects.filter(player__in=ratings, edition=edition, language=language)
    return ratings | {rating.player_id: rating for rating in stored}


def rating_of(player_id: UUID, edition: str, language: str) -> Rating:
    return ratings_of([player_id], edition, language)[player_id]


def ledger_of(player_id: UUID, edition: str, language: str) -> QuerySet[RatingChange]:
    """Oldest first."""
    return RatingChange.objects.filter(player=player_id, edition=edition, language=language).order_by("id")


def strengths_through(ledger: Iterable[RatingChange]) -> list[Strength]:
    """A newcomer's, and then that after each line."""
    return after_matches((line.place, [Rival(*rival) for rival in line.rivals]) for line in ledger)
