"""Taking a person, or only their name, out of games and rooms."""

from contextlib import suppress
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from game.models import Entry, Game, Seat
from game.services.moderating import give_name
from game.services.presence import settle
from game.services.versions import RoomVanished, changing

# Stands in results for a deleted player, and reads the same in every language.
NOBODY = "—"


@transaction.atomic
def forget_players(player_ids: list[UUID]) -> None:
    """Their raced games stay, without a player, so that other people's results are whole."""
    games = Game.objects.filter(player__in=player_ids)
    games.filter(entries=None).delete()
    # Games are locked before rooms, as in a move.
    list(games.select_for_update(no_key=True).order_by("id").values_list("id"))
    seats = Seat.objects.filter(player__in=player_ids)
    for room_id in _rooms_of(player_ids):
        with suppress(RoomVanished), changing(room_id) as room:
            seats.filter(room=room).delete()
            room.refresh_from_db(fields=["host", "creator"])
            settle(room, timezone.now())
    Entry.objects.filter(game__player__in=player_ids).update(name=NOBODY)
    games.revise(player=None)


@transaction.atomic
def forget_old_names(player: Player) -> None:
    for room_id in _rooms_of([player.id]):
        with suppress(RoomVanished), changing(room_id) as room:
            for seat in room.seats.filter(player=player).exclude(name=""):
                give_name(seat, player.name)
    seated = Seat.objects.filter(player=player).values("id")
    Entry.objects.filter(game__player=player).exclude(racer__in=seated).update(name=player.name)


def _rooms_of(player_ids: list[UUID]) -> list[int]:
    """In the order in which they are to be locked."""
    return sorted(set(Seat.objects.filter(player__in=player_ids).values_list("room", flat=True)))
