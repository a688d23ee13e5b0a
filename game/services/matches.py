"""Rooms with no host, for strangers. They are found through the database, so any process can send anyone to any."""

from contextlib import suppress
from datetime import datetime, timedelta
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.limits import holder_of
from accounts.models import Player
from accounts.preferences import remember
from accounts.refusals import unavailable
from game.models import Room, Seat
from game.prepared import insert, prepared, update
from game.rules.editions import Edition
from game.rules.ratings import nearest_level
from game.rules.seeds import new_room_code
from game.selectors.ratings import ratings_of
from game.services.bots import new_bot
from game.services.names import friendly_name
from game.services.versions import mark_changed

MOST_RACERS, FEWEST_RACERS = 6, 3
WAIT = timedelta(seconds=8)
# What someone who is sent at the last moment gets to connect.
GRACE = timedelta(seconds=2)
_RULES = {"source": Room.Source.FREE, "hints": False, "time_limit": 180, "closing": 45, "chat": False}


def find_match(player: Player, edition: Edition, language: str, address: str) -> Room:
    """The match in which a place is now kept for this player."""
    remember(player, name=player.name or friendly_name())
    while True:
        # Two who find no match filling both make one, and the second tries again.
        with suppress(IntegrityError), transaction.atomic():
            filling = _filling(edition.slug, language)
            if own := _waiting_for(player.id, edition.slug, language):
                return own[0]
            room = filling[0] if filling else _new_match(edition.slug, language)
            _keep_place(room, player, address)
            return room
        if not Player.objects.filter(id=player.id).exists():  # Signed in meanwhile, so no try can succeed.
            raise unavailable()


def note_arrivals(room: Room, now: datetime) -> None:
    """For a locked match that has not started. Its clock runs from the first racer to connect."""
    racers = sum(seat.present and seat.connected for seat in _places(room.id))
    starts_at = now if racers >= MOST_RACERS else room.next_round_at or now + WAIT
    if racers and starts_at != room.next_round_at:
        room.next_round_at = starts_at
        update([room], "next_round_at")


def filled_with_bots(room: Room, racers: list[Seat]) -> list[Seat]:
    field = list(racers)
    if len(field) < FEWEST_RACERS:
        ratings = ratings_of([seat.player_id for seat in racers if seat.player_id], room.edition, room.language)
        level = nearest_level([rating.mu for rating in ratings.values()])
        while len(field) < FEWEST_RACERS:
            field.append(new_bot(room, level, field))
    return field


def _new_match(edition: str, language: str) -> Room:
    room = Room(code=new_room_code(), edition=edition, language=language, is_match=True, filling=True, **_RULES)
    insert([room])
    return room


def _keep_place(room: Room, player: Player, address: str) -> None:
    """The seat has no name, so nobody sees it or waits for it until its player connects."""
    now, digest = timezone.now(), salted_hmac(room.code, holder_of(address), algorithm="sha256").hexdigest()[:16]
    place = {"name": "", "role": Seat.Role.RACER, "left_at": now, "gone": False, "sent_from": digest}
    seat = Seat(room=room, player=player, **place)
    insert([seat], unless_stored=True)
    if seat not in (places := _places(room.id)):
        # They have left it before, or were watching.
        room.seats.filter(player=player).update(**place)
        mark_changed(room.id)
        places.append(seat)
    if late := room.next_round_at is not None and room.next_round_at < now + GRACE:
        room.next_round_at = now + GRACE
        mark_changed(room.id)
    if late or len(places) >= MOST_RACERS:
        room.filling = False
        update([room], "filling", "next_round_at")


@prepared
def _filling(edition: str, language: str) -> QuerySet[Room]:
    return Room.objects.filter(filling=True, edition=edition, language=language).select_for_update(no_key=True)


@prepared
def _waiting_for(player_id: UUID, edition: str, language: str) -> QuerySet[Room]:
    sent = Seat.objects.filter(player=player_id, gone=False, role=Seat.Role.RACER).values("room")
    return Room.objects.filter(id__in=sent, is_match=True, round=None, edition=edition, language=language)


@prepared
def _places(room_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(room=room_id, role=Seat.Role.RACER, gone=False)
