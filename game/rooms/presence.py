"""Absences and other deadlines, and what follows from them: a new host, or the end of a round."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.dispatch import receiver
from django.utils import timezone

from accounts import signals
from core.prepared import prepared
from game.matches.services import drop_idle_racers
from game.models import BotMove, Connection, Process, Room, Round, Seat
from game.rounds.bot_moves import play_moves
from game.rounds.endings import live_round, settle_round
from game.versions import RoomVanished, changing, lock_rooms, mark_all_changed, rooms_with_rounds

# How long a room waits for someone who is disconnected.
PATIENCE = timedelta(seconds=60)
# A process whose heartbeat is older than this is dead.
PROCESS_LIFE = timedelta(seconds=20)
_DEPARTURES_AT_ONCE = 200


def leave(room_id: int, seat_id: UUID) -> None:
    """Go for good, so that nobody waits. The seat's other tabs come back by themselves if they are open."""
    now = timezone.now()
    with changing(room_id) as room:
        room.seats.filter(id=seat_id).update(gone=True, left_at=now, generation=F("generation") + 1)
        settle(room, now)


def disconnect(connection_ids: Collection[UUID]) -> None:
    """A batch at a time, because a failing network drops thousands at once."""
    waiting = list(connection_ids)
    for start in range(0, len(waiting), _DEPARTURES_AT_ONCE):
        connections = Connection.objects.filter(id__in=waiting[start : start + _DEPARTURES_AT_ONCE])
        _let_go(dict(connections.values_list("seat", "seat__room")), connections)


def stored_connections(process_id: UUID, unless: int) -> set[UUID]:
    """Those of a process. Empty if there are exactly as many as it knows of, which spares reading them."""
    connections = Connection.objects.filter(process=process_id)
    return set() if connections.count() == unless else set(connections.values_list("id", flat=True))


def free_unconnected_seats() -> None:
    """A seat is connected for as long as it has a connection, however its last one went."""
    seats = _unconnected(Seat.objects.all()).values_list("id", "room")[:_DEPARTURES_AT_ONCE]
    _let_go(dict(seats), Connection.objects.none())


def _let_go(rooms_by_seat: dict[UUID, int], connections: QuerySet[Connection]) -> None:
    if rooms_by_seat:
        with transaction.atomic():
            mark_all_changed(lock_rooms(list(set(rooms_by_seat.values()))))
            connections.filter(seat__in=rooms_by_seat).delete()
            _unconnected(Seat.objects.filter(id__in=rooms_by_seat)).update(left_at=timezone.now())


def _unconnected(seats: QuerySet[Seat]) -> QuerySet[Seat]:
    return seats.filter(~Exists(Connection.objects.filter(seat=OuterRef("id"))), left_at=None, bot="")


@receiver(signals.sessions_changed)
def reconnect_sockets(player_ids: Iterable[UUID], **_: Any) -> None:
    """Make these players' sockets connect again, so that each shows its cookies anew."""
    seats = Seat.objects.filter(player__in=player_ids, left_at=None)
    for room_id in sorted(set(seats.values_list("room", flat=True))):
        with suppress(RoomVanished), changing(room_id):
            seats.filter(room=room_id).update(generation=F("generation") + 1)


def heartbeat(process_id: UUID) -> bool:
    """False if this process is new, or was taken for dead and its sockets were written off."""
    if not (known := Process.objects.filter(id=process_id).update(seen_at=timezone.now())):
        Process.objects.get_or_create(id=process_id, defaults={"seen_at": timezone.now()})
    return bool(known)


def bury_dead_processes(own_id: UUID) -> None:
    for process in Process.objects.filter(seen_at__lt=timezone.now() - PROCESS_LIFE).exclude(id=own_id):
        disconnect(list(process.connections.values_list("id", flat=True)))
        process.delete()
    free_unconnected_seats()


def settle(room: Room, now: datetime) -> None:
    """For a locked room."""
    room.seats.filter(gone=False, left_at__lte=now - PATIENCE).update(gone=True)
    if not (room.is_match or (room.host_id and room.seats.filter(id=room.host_id, gone=False).exists())):
        # "racer" sorts before "spectator".
        successor = room.seats.filter(left_at=None, bot="").exclude(name="").order_by("role", "present_since").first()
        if successor:
            room.host = successor
            room.save(update_fields=["host"])
    if room.is_match and (round := live_round(room)):
        drop_idle_racers(round, now)
    settle_round(room, now)


def rooms_due_to_start() -> list[int]:
    return [room_id for (room_id,) in _due_to_start(timezone.now())]


def rooms_with_moves_due() -> list[int]:
    return list({room_id for (room_id,) in _with_moves_due(timezone.now())})


def rooms_due_to_settle() -> list[int]:
    now = timezone.now()
    return [room_id for (room_id,) in _due_to_settle(now, now - PATIENCE)]


@prepared
def _due_to_start(now: datetime) -> QuerySet[Room, Any]:
    return Room.objects.filter(next_round_at__lte=now).order_by("next_round_at").values_list("id")


@prepared
def _with_moves_due(now: datetime) -> QuerySet[BotMove, Any]:
    return BotMove.objects.filter(due_at__lte=now, round__room__isnull=False).values_list("round__room")


@prepared
def _due_to_settle(now: datetime, left_before: datetime) -> QuerySet[Seat, Any]:
    given_up_on = Seat.objects.filter(gone=False, left_at__lte=left_before).values_list("room")
    overdue = Round.objects.filter(Q(ends_at__lte=now) | Q(idle_check_at__lte=now), ended_at=None, room__isnull=False)
    return given_up_on.union(overdue.values_list("room"))


@transaction.atomic
def play_due_moves(room_id: int) -> None:
    """This does without `changing`, because a bot's guess goes out as a row, as anyone's does."""
    for room in rooms_with_rounds(list(lock_rooms([room_id]))):
        if round := live_round(room):
            play_moves(room, round, until=timezone.now())


def settle_room(room_id: int) -> None:
    with changing(room_id) as room:
        settle(room, timezone.now())
