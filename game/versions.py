"""A room's version: raised in the transaction of each stored change, which also makes changes take turns."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet
from django.db.models.expressions import RawSQL
from django.utils.translation import gettext_lazy as _

from core.prepared import prepared, returning, update
from core.refusals import Refusal
from game.events import Changed, announce
from game.models import Room


class RoomVanished(Refusal):
    """The room was cleaned up between being found and being locked."""

    def __init__(self) -> None:
        super().__init__("not_found", _("This room no longer exists"))


def raise_version(room_id: int) -> int:
    """Also locks the room. Plain SQL, because the ORM cannot return what it updates."""
    rows = returning("UPDATE game_room SET version = version + 1 WHERE id = %s RETURNING version", room_id)
    if not rows:
        raise RoomVanished
    return int(rows[0][0])


def mark_changed(room_id: int) -> None:
    """Lock the room, and bring every screen up to date when the transaction commits."""
    announce(Changed(room_id, raise_version(room_id)))


def lock_rooms(room_ids: list[int]) -> dict[int, int]:
    """In the one order in which several may be locked. Gives the version of each that still exists."""
    return dict(_locked(room_ids))


def mark_all_changed(locked: dict[int, int]) -> None:
    """`mark_changed`, for rooms and versions that `lock_rooms` gave."""
    update([Room(id=room_id, version=version + 1) for room_id, version in locked.items()], "version")
    announce(*(Changed(room_id, version + 1) for room_id, version in locked.items()), rooms_locked=True)


@prepared
def _locked(room_ids: list[int]) -> QuerySet[Room, tuple[int, int]]:
    return (
        Room.objects.filter(id__in=room_ids).order_by("id").select_for_update(no_key=True).values_list("id", "version")
    )


@contextmanager
def changing(room_id: int) -> Iterator[Room]:
    """A transaction in which the room is locked and marked as changed."""
    with transaction.atomic():
        yield lock_for_change(room_id)


def lock_for_change(room_id: int) -> Room:
    mark_changed(room_id)
    return room_with_round(room_id)[0]


def room_with_round(room_id: int) -> list[Room]:
    return rooms_with_rounds([room_id])


@prepared
def rooms_with_rounds(room_ids: list[int]) -> QuerySet[Room]:
    return Room.objects.select_related("host", "puzzle", "round__puzzle", "round__series").filter(id__in=room_ids)


def room_versions(room_ids: Collection[int]) -> dict[int, int]:
    # As literals, because the ORM spends longer on each of a thousand parameters than the database does.
    listed = RawSQL(",".join(f"{room_id:d}" for room_id in room_ids), [])
    return dict(Room.objects.filter(id__in=listed).values_list("id", "version"))
