"""Taking a person, or only their name, out of games and rooms."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.dispatch import receiver
from django.utils import timezone

from accounts import signals
from accounts.models import Player
from core.database import in_turns
from game.data.seated_rooms import in_use, left_behind, lock_rooms_of, one_by_one
from game.games import services as played_names
from game.models import Entry, Game, Seat
from game.models.games import GameQuerySet
from game.rooms.moderating import give_name
from game.rooms.presence import settle
from game.rules.guessing import Status

# Stands in results for a deleted player, and reads the same in every language.
NOBODY = "—"


@receiver(signals.deletion_preparing)
def forget_long_past(player_ids: list[UUID], **_: Any) -> None:
    """Let go of most of a long history in short transactions, so that `forget_players` keeps nobody waiting."""
    for games in in_turns(Game.objects.filter(player__in=player_ids).exclude(status=Status.PLAYING)):
        with transaction.atomic():
            _forget_games(games)
    for seats in in_turns(left_behind(Seat.objects.filter(player__in=player_ids))):
        seats.delete()


@receiver(signals.players_deleting)
def forget_players(player_ids: list[UUID], **_: Any) -> None:
    """Their raced games stay, without a player, so that other people's results are whole."""
    played_names.forget_names(player_ids)
    games, seats = Game.objects.filter(player__in=player_ids), Seat.objects.filter(player__in=player_ids)
    # Games are locked before rooms, as in a move.
    list(games.select_for_update(no_key=True).order_by("id").values_list("puzzle"))
    for room in one_by_one(lock_rooms_of(seats).filter(in_use())):
        seats.filter(room=room).delete()
        room.refresh_from_db(fields=["host", "creator"])
        settle(room, timezone.now())
    seats.only("id").delete()
    _forget_games(games)


@receiver(signals.name_reset)
def forget_old_names(player: Player, **_: Any) -> None:
    played_names.forget_names([player.id])
    named, renamed = player.seats.exclude(name="", earlier_name=""), []
    for room in one_by_one(lock_rooms_of(named).filter(in_use())):
        for seat in named.filter(room=room):
            give_name(seat, player.name)
            renamed.append(seat.id)
    others = named.exclude(id__in=renamed)
    others.filter(name="").update(earlier_name=player.name)
    others.exclude(name="").update(name=player.name, earlier_name="")
    others.update(renamed=True, named_in=0, name_before_stand_in="")
    Entry.objects.filter(game__player=player).exclude(racer__in=renamed).update(name=player.name)


def _forget_games(games: GameQuerySet) -> None:
    games.filter(entries=None).only("id").delete()
    Entry.objects.filter(game__in=games).update(name=NOBODY)
    games.revise(player=None)
