"""Rooms with no host, for strangers. They are found through the database, so any process can send anyone to any."""

from collections import defaultdict
from contextlib import suppress
from copy import copy
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import Player
from core.limits import holder_of
from core.prepared import insert, prepared, update
from core.refusals import Refusal, unavailable
from game.bots.services import new_bot
from game.matches.queries import in_live_match, ratings_of
from game.models import Entry, Room, Round, Seat
from game.rules.editions import EDITIONS
from game.rules.formats.trio import MATCH_SECONDS, SECONDS_A_GRID
from game.rules.ratings import levels_against
from game.rules.seeds import new_room_code
from game.versions import mark_changed

MOST_RACERS, FEWEST_RACERS = 6, 3
WAIT = timedelta(seconds=8)
# What someone who is sent at the last moment gets to connect.
GRACE = timedelta(seconds=2)
LONGEST_IDLE = timedelta(minutes=2)
# So many of a player's first matches against bots have an easy one.
GENTLE_MATCHES = 3
_RULES = {"source": Room.Source.FREE, "hints": False, "format": "trio", "chat": False}


class MatchRequest(NamedTuple):
    # One who has no row yet is stored with their place.
    player: Player
    edition: str
    language: str
    address: str


def find_matches(requests: list[MatchRequest]) -> list[Room | Refusal]:
    """Return for each the match in which a place is now kept for them, or the one that they have yet to finish."""
    crowds: defaultdict[tuple[str, str], dict[UUID, MatchRequest]] = defaultdict(dict)
    for request in requests:
        crowds[request.edition, request.language][request.player.id] = request
    found = {game: _send_to_matches(*game, list(crowd.values())) for game, crowd in crowds.items()}
    return [found[each.edition, each.language].get(each.player.id) or unavailable() for each in requests]


def note_arrivals(room: Room, now: datetime) -> None:
    """For a locked match that has not started. Its clock runs from the first racer to connect."""
    racers = sum(_holds_a_place(seat) and seat.present and seat.connected for seat in _match_seats(room.id))
    starts_at = now if racers >= MOST_RACERS else room.next_round_at or now + WAIT
    if racers and starts_at != room.next_round_at:
        room.next_round_at = starts_at
        update([room], "next_round_at")


def filled_with_bots(room: Room, racers: list[Seat]) -> list[Seat]:
    field, people = list(racers), [seat.player_id for seat in racers if seat.player_id]
    if len(field) < FEWEST_RACERS:
        ratings = [rating.mu for rating in ratings_of(people, room.edition, room.language).values()]
        for level in levels_against(ratings, FEWEST_RACERS - len(field), with_easy=any(map(_is_new_to_bots, people))):
            field.append(new_bot(room, level, field))
    return field


def drop_idle_racers(round: Round, now: datetime) -> None:
    """For a live match in a locked room. Whoever has made no guess for too long has left it."""
    next_check = now + LONGEST_IDLE
    for entry in round.entries.filter(bot="", left=False, game__finished_at=None).select_related("game"):
        guessed = [datetime.fromtimestamp(guess["at"], UTC) for guess in entry.game.guesses]
        if (idle_at := max([entry.game.opened_at, *guessed]) + LONGEST_IDLE) <= now:
            round.entries.filter(id=entry.id).update(left=True)
        else:
            next_check = min(next_check, idle_at)
    round.idle_check_at = next_check
    round.save(update_fields=["idle_check_at"])


def _is_new_to_bots(player_id: UUID) -> bool:
    bots = Entry.objects.filter(round=OuterRef("round")).exclude(bot="")
    met = Entry.objects.filter(Exists(bots), game__player=player_id, stage=1, round__is_match=True)
    return not met[GENTLE_MATCHES - 1 :].exists()


def _send_to_matches(edition: str, language: str, crowd: list[MatchRequest]) -> dict[UUID, Room]:
    # Copies, because inserting marks a player as stored, and the transaction may yet fail.
    newcomers = {each.player.id: copy(each.player) for each in crowd if each.player._state.adding}
    while crowd:
        # Two who find no match filling both make one, and the second tries again.
        with suppress(IntegrityError), transaction.atomic():
            insert([newcomers[key] for key in sorted(newcomers)], unless_stored=True)
            filling = _filling(edition, language)
            player_ids = [each.player.id for each in crowd]
            placed = [*_waiting(player_ids, edition, language), *_still_racing(player_ids)]
            sent = {seat.player_id: seat.room for seat in placed if seat.player_id}
            queue = [each for each in crowd if each.player.id not in sent]
            seats = _fill_up(filling[0], queue) if filling and queue else []
            seats += _open_matches(edition, language, queue[len(seats) :])
            insert([seat for seat in seats if seat._state.adding])
            return sent | {each.player.id: seat.room for each, seat in zip(queue, seats, strict=True)}
        # For a guest who has signed in meanwhile, no try can succeed.
        stored = set(Player.objects.filter(id__in=[each.player.id for each in crowd]).values_list("id", flat=True))
        crowd = [each for each in crowd if each.player.id in stored or each.player.id in newcomers]
    return {}


def _fill_up(room: Room, queue: list[MatchRequest]) -> list[Seat]:
    """For as many of the first as it has places."""
    now, earlier = timezone.now(), {seat.player_id: seat for seat in _match_seats(room.id)}
    free = MOST_RACERS - sum(map(_holds_a_place, earlier.values()))
    seats = [_place(room, each, earlier.get(each.player.id)) for each in queue[: max(0, free)]]
    # They have left it before, or were watching.
    returned = [seat for seat in seats if not seat._state.adding]
    update(returned, "name", "role", "left_at", "gone", "sent_from")
    if late := room.next_round_at is not None and room.next_round_at < now + GRACE:
        room.next_round_at = now + GRACE
    if late or returned:
        mark_changed(room.id)
    if late or len(seats) >= free:
        room.filling = False
        update([room], "filling", "next_round_at")
    return seats


def _open_matches(edition: str, language: str, queue: list[MatchRequest]) -> list[Seat]:
    seats = []
    for first in range(0, len(queue), MOST_RACERS):
        rivals = queue[first : first + MOST_RACERS]
        room = Room(code=new_room_code(), edition=edition, language=language, is_match=True, **_RULES)
        room.time_limit = MATCH_SECONDS + SECONDS_A_GRID * (EDITIONS[edition].grids - 1)
        room.filling = len(rivals) < MOST_RACERS
        insert([room])
        seats += [_place(room, each, None) for each in rivals]
    return seats


def _place(room: Room, request: MatchRequest, earlier: Seat | None) -> Seat:
    """The seat has no name, so nobody sees it or waits for it until its player connects."""
    seat = earlier or Seat(player_id=request.player.id)
    seat.room, seat.name, seat.role, seat.left_at, seat.gone = room, "", Seat.Role.RACER, timezone.now(), False
    seat.sent_from = salted_hmac(room.code, holder_of(request.address), algorithm="sha256").hexdigest()[:16]
    return seat


def _holds_a_place(seat: Seat) -> bool:
    return seat.role == Seat.Role.RACER and not seat.gone


@prepared
def _filling(edition: str, language: str) -> QuerySet[Room]:
    return Room.objects.filter(filling=True, edition=edition, language=language).select_for_update(no_key=True)


@prepared
def _waiting(player_ids: list[UUID], edition: str, language: str) -> QuerySet[Seat]:
    seats = Seat.objects.filter(player__id__in=player_ids, gone=False, role=Seat.Role.RACER).select_related("room")
    return seats.filter(room__is_match=True, room__round=None, room__edition=edition, room__language=language)


@prepared
def _still_racing(player_ids: list[UUID]) -> QuerySet[Seat]:
    """In any game. A second match would cost them the first."""
    seats = Seat.objects.filter(in_live_match(game__finished_at=None, left=False), player__id__in=player_ids)
    return seats.select_related("room")


@prepared
def _match_seats(room_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(room=room_id)
