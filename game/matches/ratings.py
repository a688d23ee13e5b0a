"""The ledger of ratings. Ratings are locked after rooms, in the order of their players."""

from collections import Counter, deque
from uuid import UUID

from django.conf import settings
from django.db import transaction

from game.matches.history import match_places
from game.models import Entry, Rating, RatingChange, Room, Round, Seat
from game.rules.ratings import CHARTED_MATCHES, Rival, Strength, after_match, bot_strength


class Replay:
    """A rating worked out afresh from a ledger. A long one takes seconds, so it is begun before anything is locked."""

    def __init__(self, player_ids: list[UUID], edition: str, language: str) -> None:
        self._ledger = RatingChange.objects.filter(player__in=player_ids, edition=edition, language=language)
        self._start_over()
        self._read_on()

    def store(self, rating: Rating) -> None:
        """Bring a locked rating and the lines of its chart up to date, with any match that has ended since."""
        if self._ledger.filter(id__lte=self._last_id).count() != self._matches:
            self._start_over()
        self._read_on()
        (rating.mu, rating.sigma), rating.matches = self._strength, self._matches
        rating.save()
        RatingChange.objects.bulk_update(self._latest, ["before", "after"])

    def _start_over(self) -> None:
        self._strength, self._matches, self._last_id = Strength(), 0, 0
        self._latest = deque[RatingChange](maxlen=CHARTED_MATCHES)

    def _read_on(self) -> None:
        for line in self._ledger.filter(id__gt=self._last_id).order_by("id").only("place", "rivals", "words"):
            line.before = self._strength.rating
            self._strength = after_match(
                self._strength, line.place, [Rival(*rival) for rival in line.rivals], line.words
            )
            line.after, self._matches, self._last_id = self._strength.rating, self._matches + 1, line.id
            self._latest.append(line)


def rate_match(room: Room, round: Round, entries: list[Entry]) -> None:
    """In the transaction that ends the round, which only one process can do."""
    seats = room.seats.in_bulk()
    place = match_places(entries)
    people = {entry.racer: entry.game.player_id for entry in entries if entry.game.player_id and entry.ranked}
    ratings = _locked(list(people.values()), room.edition, room.language)
    strengths = {racer: ratings[player_id].strength for racer, player_id in people.items()}
    strengths |= {entry.racer: bot_strength(entry.bot) for entry in entries if entry.bot}
    field = {
        entry.racer: Rival(*strengths.get(entry.racer, Strength()), place[entry.racer], bool(entry.bot))
        for entry in entries
    }

    for racer in _trusted({racer: seats[racer] for racer in people if racer in seats}):
        _move(ratings[people[racer]], round, racer, field)
    room.seats.update(sent_from="")
    away = [racer for racer in people if racer not in seats or not seats[racer].connected]
    round.entries.filter(racer__in=away, stage=1).update(result_unseen=True)


def _trusted(seats: dict[UUID, Seat]) -> list[UUID]:
    """Of two at one address, one could be scouting for the other, unless the site knows who both are."""
    sharing = Counter(seat.sent_from for seat in seats.values())
    if settings.PASSPHRASE or settings.ACCOUNTS_ONLY or len(sharing) == len(seats):
        return list(seats)
    with_guests = set(Seat.objects.filter(id__in=seats, player__user=None).values_list("sent_from", flat=True))
    return [racer for racer, seat in seats.items() if sharing[seat.sent_from] == 1 or seat.sent_from not in with_guests]


def rebuild_ratings() -> int:
    """Work every rating out afresh from the ledger. Play can go on meanwhile. Gives their number."""
    key = ("player", "edition", "language")
    ratings = list(RatingChange.objects.values_list(*key).union(Rating.objects.values_list(*key)))
    for player_id, edition, language in ratings:
        replay = Replay([player_id], edition, language)
        with transaction.atomic():
            replay.store(_locked([player_id], edition, language)[player_id])
    return len(ratings)


def _move(rating: Rating, round: Round, racer: UUID, field: dict[UUID, Rival]) -> None:
    before, place, rivals = rating.rating, field[racer].place, [rival for each, rival in field.items() if each != racer]
    rating.mu, rating.sigma = after_match(rating.strength, place, rivals, round.rules.stages)
    rating.matches += 1
    rating.save()
    facts = {"player_id": rating.player_id, "edition": rating.edition, "language": rating.language}
    round.rating_changes.create(
        racer=racer, place=place, rivals=rivals, words=round.rules.stages, before=before, after=rating.rating, **facts
    )


def _locked(player_ids: list[UUID], edition: str, language: str) -> dict[UUID, Rating]:
    game = {"edition": edition, "language": language}
    Rating.objects.bulk_create([Rating(player_id=each, **game) for each in sorted(player_ids)], ignore_conflicts=True)
    ratings = Rating.objects.filter(player__in=player_ids, **game).select_for_update().order_by("player")
    return {rating.player_id: rating for rating in ratings}
