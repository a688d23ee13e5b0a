"""The rooms that show a game."""

from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from core.prepared import prepared
from game.models import Entry, Game, Seat
from game.rules.formats import FORMATS


class Audience(NamedTuple):
    """A room that shows a game. The round and its settings are None in a room that has had none."""

    room: int
    seat: UUID
    round: UUID
    starts_at: datetime
    hard: bool
    hints: bool
    # The game is in that round, and the round is live, so its settings bind.
    racing: bool
    # A finished stage brings another.
    runs_on: bool
    # A solve would start the closing time.
    would_close: bool


def seats_showing(game_id: UUID, player_id: UUID, puzzle_id: int) -> QuerySet[Seat]:
    """The player's seats in rooms that wait to race the puzzle, or whose latest round has it."""
    raced_in = Entry.objects.filter(game=game_id).values("round")
    has_puzzle = Q(room__puzzle=puzzle_id) | Q(room__round__puzzle=puzzle_id) | Q(room__round__in=raced_in)
    return Seat.objects.filter(has_puzzle, player=player_id, kicked=False)


def audiences_of(game: Game, now: datetime) -> tuple[Audience, ...]:
    """In the order in which their rooms are to be locked."""
    seats = _seats(game.id, game.player_id, game.puzzle_id) if game.player_id else []
    return tuple(_audience(*seat, now=now) for seat in seats)


def audience_of_entry(entry: Entry, now: datetime) -> Audience:
    """The room of the entry's own round, with no read."""
    round = entry.round
    facts = [getattr(round, field) for field in _ROUND_FACTS]
    return _audience(round.room_id, entry.racer, *facts, round.ended_at is None and not entry.left, now=now)


_ROUND_FACTS = ("id", "starts_at", "hard", "hints", "ends_at", "format", "closing")


def _audience(*facts: Any, now: datetime) -> Audience:
    room, seat, round, starts_at, hard, hints, ends_at, format, closing, live = facts
    racing = live and not (ends_at and now >= ends_at)
    runs_on = racing and FORMATS[format].stages > 1
    would_close = bool(racing and closing) and not (ends_at and (ends_at - now).total_seconds() <= closing)
    return Audience(room, seat, round, starts_at, hard, hints, racing, runs_on, would_close)


@prepared
def _seats(game_id: UUID, player_id: UUID, puzzle_id: int) -> QuerySet[Seat, Any]:
    entry = Entry.objects.filter(round=OuterRef("room__round"), racer=OuterRef("id"), game=game_id)
    return (
        seats_showing(game_id, player_id, puzzle_id)
        .annotate(live=Exists(entry.filter(round__ended_at=None, left=False)))
        .order_by("room")
        .values_list("room", "id", *(f"room__round__{field}" for field in _ROUND_FACTS), "live")
    )
