"""The ledger of ratings. Ratings are locked after rooms, in the order of their players."""

from collections import Counter
from uuid import UUID

from django.db import transaction

from accounts.models import Player
from game.models import Entry, Rating, RatingChange, Room, Round, Seat
from game.rules.ranking import places
from game.rules.ratings import Rival, Strength, after_match, bot_strength
from game.selectors.ratings import ledger_of, strengths_through


def rate_match(room: Room, round: Round, entries: list[Entry]) -> None:
    """In the transaction that ends the round, which only one process can do."""
    seats = room.seats.in_bulk()
    place = places({entry.racer: _merit(entry, seats.get(entry.racer)) for entry in entries})
    people = {entry.racer: entry.game.player_id for entry in entries if entry.game.player_id and entry.ranked}
    ratings = _locked(list(people.values()), room.edition, room.language)
    strengths = {racer: ratings[player_id].strength for racer, player_id in people.items()}
    strengths |= {entry.racer: bot_strength(entry.bot) for entry in entries if entry.bot}
    field = {
        entry.racer: Rival(*strengths.get(entry.racer, Strength()), place[entry.racer], bool(entry.bot))
        for entry in entries
    }

    # Of two at one address, one could be scouting for the other.
    addresses = {racer: seats[racer].sent_from for racer in field if racer in seats}
    sharing = Counter(addresses.values())
    for racer, player_id in people.items():
        if racer in addresses and sharing[addresses[racer]] == 1:
            _move(ratings[player_id], round, racer, field)
    room.seats.update(sent_from="")


def rebuild_ratings() -> int:
    """Work every rating out afresh from the ledger. Play can go on meanwhile. Gives their number."""
    key = ("player", "edition", "language")
    ratings = list(RatingChange.objects.values_list(*key).union(Rating.objects.values_list(*key)))
    for rating in ratings:
        _rebuild(*rating)
    return len(ratings)


def merge_ratings(guest: Player, account: Player) -> None:
    """The matches of both count, in the order in which they were played."""
    rated = list(guest.ratings.select_for_update().values_list("edition", "language"))
    guest.rating_changes.update(player=account)
    for edition, language in rated:
        _rebuild(account.id, edition, language)


def _merit(entry: Entry, seat: Seat | None) -> tuple[bool, bool, int]:
    """Solvers by rank, then those who did not solve, and last those who left."""
    stayed = seat is not None and seat.connected and seat.role == Seat.Role.RACER
    return not (entry.finished or stayed), entry.rank is None, entry.rank or 0


def _move(rating: Rating, round: Round, racer: UUID, field: dict[UUID, Rival]) -> None:
    before, place, rivals = rating.rating, field[racer].place, [rival for each, rival in field.items() if each != racer]
    rating.mu, rating.sigma = after_match(rating.strength, place, rivals)
    rating.matches += 1
    rating.save()
    facts = {"player_id": rating.player_id, "edition": rating.edition, "language": rating.language}
    round.rating_changes.create(racer=racer, place=place, rivals=rivals, before=before, after=rating.rating, **facts)


@transaction.atomic
def _rebuild(player_id: UUID, edition: str, language: str) -> None:
    rating = _locked([player_id], edition, language)[player_id]
    strengths = strengths_through(ledger_of(player_id, edition, language))
    (rating.mu, rating.sigma), rating.matches = strengths[-1], len(strengths) - 1
    rating.save()


def _locked(player_ids: list[UUID], edition: str, language: str) -> dict[UUID, Rating]:
    game = {"edition": edition, "language": language}
    Rating.objects.bulk_create([Rating(player_id=each, **game) for each in sorted(player_ids)], ignore_conflicts=True)
    ratings = Rating.objects.filter(player__in=player_ids, **game).select_for_update().order_by("player")
    return {rating.player_id: rating for rating in ratings}
