"""What a viewer is told about a room's people, where that differs from one viewer to the next."""

from uuid import UUID

from game.games.sight import boards_heard
from game.games.snapshots import Snapshot
from game.selectors.rooms import RoomRecord

MOST_DEPARTED = 30


def names_held_back(record: RoomRecord, seen: int) -> dict[str, str]:
    """Return, by member id, the names to show in place of new ones to a viewer who sees that many words."""
    round = record.room.round
    names = ((seat, seat.name_shown(round, seen)) for seat in record.seats.values())
    return {str(seat.id): name for seat, name in names if seat.name not in ("", name)}


def own_view_of_people(record: RoomRecord, seat_id: UUID, seen: int) -> Snapshot:
    round = record.room.round
    return {
        "shielded": round is not None and boards_heard(record, seat_id, seen) < round.rules.boards,
        "departed": _departed(record, seen) if seat_id == record.room.host_id else [],
    }


def _departed(record: RoomRecord, seen: int) -> list[Snapshot]:
    """Return those who left most recently, and then everyone who has been removed."""
    hosts = (record.room.host_id, record.room.creator_id)
    screens = [seat for seat in record.seats.values() if not (seat.name or seat.kicked)]
    left = [seat for seat in [*record.departed, *screens] if (seat.name or seat.earlier_name) and seat.id not in hosts]
    left.sort(key=lambda seat: seat.left_at or seat.present_since)
    removed = [seat for seat in record.seats.values() if seat.kicked]
    return [
        {"id": str(seat.id), "name": seat.name_shown(record.room.round, seen), "removed": seat.kicked}
        for seat in [*left[::-1][:MOST_DEPARTED], *removed]
    ]
