"""What a host or an admin can do about a room's people."""

from contextlib import suppress
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import MAX_NAME_LENGTH
from core.refusals import Refusal
from game import refusals
from game.models import Entry, Room, Seat
from game.rounds.endings import end_round, finish_series, live_round
from game.rounds.services import changed_by_host
from game.rules.text.names import told_apart
from game.versions import RoomVanished, changing
from game.words.names import friendly_name_in

# A crowded room has used up some of the generated names, and a number is the last resort.
_DRAWS = 10


def rename_member(room_id: int, host_seat_id: UUID, member: UUID) -> None:
    """Also someone who has left or been removed, whose name is still on the results."""
    with changed_by_host(room_id, host_seat_id) as room:
        seats = {seat.id: seat for seat in room.seats.exclude(name="", earlier_name="")}
        if member not in seats:
            raise Refusal("invalid", _("Choose someone who is in the room"))
        seat, taken = seats[member], {each.name for each in seats.values()}
        if room.has_stand_in and seat.renamed and not seat.name_before_stand_in:
            raise refusals.creators_decision()
        # As everyone knows it, since it goes back into the results.
        own_name = seat.name_before_stand_in or seat.name_shown(room.round, seen=0)
        drawn = [friendly_name_in(room.language) for _draw in range(_DRAWS)]
        give_name(seat, min(drawn, key=taken.__contains__), to_restore=own_name if room.has_stand_in else "")


def readmit(room_id: int, host_seat_id: UUID, member: UUID) -> None:
    """Undo a removal. They can join again, even if the room is locked."""
    with changed_by_host(room_id, host_seat_id) as room:
        seat = room.seats.filter(id=member).first()
        if seat is None:
            raise Refusal("invalid", _("Choose someone who is in the room"))
        if room.has_stand_in and seat.kicked and not seat.kicked_by_stand_in:
            raise refusals.creators_decision()
        seat.kicked = seat.kicked_by_stand_in = False
        seat.save(update_fields=["kicked", "kicked_by_stand_in"])


def give_name(seat: Seat, name: str, *, to_restore: str = "") -> None:
    """For a locked room. The seat keeps it, and it replaces the old one in the room's results."""
    others = Seat.objects.filter(room=seat.room_id).exclude(id=seat.id).values_list("name", flat=True)
    name = told_apart(name, others, MAX_NAME_LENGTH)
    # A seat with no name is a big screen's, and a name would make it a member.
    seat.name, seat.earlier_name = (name, "") if seat.name else ("", name)
    seat.renamed, seat.named_in, seat.name_before_stand_in = True, 0, to_restore
    seat.save(update_fields=[*Seat.NAME_FIELDS, "renamed", "name_before_stand_in"])
    Entry.objects.filter(round__room=seat.room_id, racer=seat.id).update(name=name)


def close_room(room_id: int) -> None:
    """End its round, and put everyone out for good. Its results stay."""
    with suppress(RoomVanished), changing(room_id) as room:
        now = timezone.now()
        if round := live_round(room):
            end_round(room, round, now)
        if room.series_under_way:
            finish_series(room, now)
        room.seats.update(kicked=True, gone=True, left_at=now)
        Room.objects.filter(id=room.id).update(closed=True, locked=True, filling=False, next_round_at=None)


@transaction.atomic
def delete_room(room_id: int) -> None:
    """Closed first, or its round would stay live and its word sealed for ever."""
    close_room(room_id)
    Room.objects.filter(id=room_id).delete()
