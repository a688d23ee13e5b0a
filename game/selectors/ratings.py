from collections.abc import Iterable
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet

from accounts.models import Player
from game.models import Rating, RatingChange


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


def rated_in_both(player: Player, other: Player) -> list[Rating]:
    """Return the player's ratings in the games in which the other has one too."""
    theirs = other.ratings.filter(edition=OuterRef("edition"), language=OuterRef("language"))
    return list(player.ratings.filter(Exists(theirs)).order_by("id"))
