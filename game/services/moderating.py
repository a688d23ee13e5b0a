"""What a host or an admin can do about a room's people."""

from contextlib import suppress
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.names import MAX_NAME_LENGTH
from accounts.refusals import Refusal
from game.models import Entry, Room, Seat
from game.rules.names import told_apart
from game.services.endings import end_round, live_round
from game.services.names import friendly_name_in
from game.services.rounds import check_host
from game.services.versions import RoomVanished, changing

# A crowded room has used up some of the generated names, and a number is the last resort.
_DRAWS = 10


def rename_member(room_id: int, host_seat_id: UUID, member: UUID) -> None:
    """Also someone who has left or been removed, whose name is still on the results."""
    with changing(room_id) as room:
        check_host(room, host_seat_id)
        seats = {seat.id: seat for seat in room.seats.exclude(name="")}
        if member not in seats:
            raise Refusal("invalid", _("Choose someone who is in the room"))
        taken = {seat.name for seat in seats.values()}
        drawn = [friendly_name_in(room.language) for _draw in range(_DRAWS)]
        give_name(seats[member], min(drawn, key=taken.__contains__))


def give_name(seat: Seat, name: str) -> None:
    """For a locked room. The seat keeps it, and it replaces the old one in the room's results."""
    others = Seat.objects.filter(room=seat.room_id).exclude(id=seat.id).values_list("name", flat=True)
    seat.name, seat.renamed = told_apart(name, others, MAX_NAME_LENGTH), True
    seat.save(update_fields=["name", "renamed"])
    Entry.objects.filter(round__room=seat.room_id, racer=seat.id).update(name=seat.name)


def close_room(room_id: int) -> None:
    """End its round, put everyone out and lock it. Its results stay."""
    with suppress(RoomVanished), changing(room_id) as room:
        now = timezone.now()
        if round := live_round(room):
            end_round(room, round, now)
        if series := room.series_under_way:
            series.finished_at = now
            series.save(update_fields=["finished_at"])
        room.seats.update(kicked=True, gone=True, left_at=now)
        Room.objects.filter(id=room.id).update(locked=True, filling=False, next_round_at=None)


@transaction.atomic
def delete_room(room_id: int) -> None:
    """Closed first, or its round would stay live and its word sealed for ever."""
    close_room(room_id)
    Room.objects.filter(id=room_id).delete()
