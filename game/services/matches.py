"""Rooms with no host, for strangers. They are found through the database, so any process can send anyone to any."""

from contextlib import suppress
from datetime import datetime, timedelta

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.limits import holder_of
from accounts.models import Player
from accounts.preferences import remember
from accounts.refusals import unavailable
from game.models import Room, Seat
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
    game = {"edition": edition.slug, "language": language}
    while True:
        # Two who find no match filling both make one, and the second tries again.
        with suppress(IntegrityError), transaction.atomic():
            filling = Room.objects.select_for_update(no_key=True).filter(filling=True, **game).first()
            waiting = Room.objects.filter(
                is_match=True, round=None, seats__player=player, seats__gone=False, seats__role=Seat.Role.RACER, **game
            )
            if own := waiting.first():
                return own
            room = filling or Room.objects.create(code=new_room_code(), is_match=True, filling=True, **game, **_RULES)
            _keep_place(room, player, address)
            return room
        if not Player.objects.filter(id=player.id).exists():  # Signed in meanwhile, so no try can succeed.
            raise unavailable()


def note_arrivals(room: Room, now: datetime) -> None:
    """For a locked match that has not started. Its clock runs from the first racer to connect."""
    racers = room.seats.filter(role=Seat.Role.RACER, left_at=None).exclude(name="").count()
    if racers:
        room.next_round_at = now if racers >= MOST_RACERS else room.next_round_at or now + WAIT
        room.save(update_fields=["next_round_at"])


def filled_with_bots(room: Room, racers: list[Seat]) -> list[Seat]:
    field = list(racers)
    if len(field) < FEWEST_RACERS:
        ratings = ratings_of([seat.player_id for seat in racers if seat.player_id], room.edition, room.language)
        level = nearest_level([rating.mu for rating in ratings.values()])
        while len(field) < FEWEST_RACERS:
            field.append(new_bot(room, level, field))
    return field


def _keep_place(room: Room, player: Player, address: str) -> None:
    """The seat has no name, so nobody sees it or waits for it until its player connects."""
    now, digest = timezone.now(), salted_hmac(room.code, holder_of(address), algorithm="sha256").hexdigest()[:16]
    others = room.seats.filter(role=Seat.Role.RACER, gone=False).count()
    place = {"name": "", "role": Seat.Role.RACER, "left_at": now, "gone": False, "sent_from": digest}
    if room.seats.filter(player=player).update(**place):
        mark_changed(room.id)
    else:
        room.seats.create(player=player, **place)
    if late := room.next_round_at is not None and room.next_round_at < now + GRACE:
        room.next_round_at = now + GRACE
        mark_changed(room.id)
    if late or others + 1 >= MOST_RACERS:
        room.filling = False
        room.save(update_fields=["filling", "next_round_at"])
