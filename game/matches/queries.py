"""Who is in a match. The line-up, the room's screens and the home page all ask here."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import Player
from game.models import Entry, Rating, RatingChange, Room, Seat


def is_expected(room: Room, seat: Seat) -> bool:
    """Return whether a round that started now would count on this seat. A match waits for nobody who is offline."""
    return seat.present and (seat.connected or not room.is_match)


def in_live_match(**stage: object) -> Q:
    """Return a filter for the seats that are racing in a match that has not ended, and have not left it.

    `stage` are further conditions on their entry.
    """
    raced = Entry.objects.filter(round=OuterRef("room__round"), racer=OuterRef("id"), round__ended_at=None, **stage)
    return Q(Exists(raced), room__is_match=True, role=Seat.Role.RACER, gone=False)


def room_to_return_to(player_id: UUID) -> Room | None:
    """Return the newest private room that still keeps the player's seat, or the match that they are racing in."""
    seats = Seat.objects.filter(player=player_id, gone=False, kicked=False).exclude(name="")
    seat = (
        seats.filter(Q(room__is_match=False) | in_live_match())
        .select_related("room")
        .order_by("-room__created_at")
        .first()
    )
    return seat.room if seat else None


def sequels_in_use(matches: Iterable[Room]) -> set[int]:
    """Return the ids of those of these matches' private rooms to which somebody is connected."""
    sequels = [room.sequel_id for room in matches if room.sequel_id]
    if not sequels:
        return set()
    people = Seat.objects.filter(room__in=sequels, left_at=None, bot="").exclude(name="")
    return set(people.values_list("room", flat=True))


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
