"""Finding the rooms whose stored deadlines have passed, and acting on them. Any process may, for any room."""

from django.db import transaction
from django.utils import timezone

from game.models import BotMove, Room, Round, Seat
from game.rooms.presence import PATIENCE, settle
from game.rounds.bot_moves import play_moves
from game.rounds.endings import live_round
from game.versions import changing, lock_rooms, rooms_with_rounds


def rooms_due_to_start() -> list[int]:
    due = Room.objects.filter(next_round_at__lte=timezone.now())
    return list(due.order_by("next_round_at").values_list("id", flat=True))


def rooms_with_moves_due() -> list[int]:
    due = BotMove.objects.filter(due_at__lte=timezone.now(), round__room__isnull=False)
    return list(set(due.values_list("round__room", flat=True)))


def rooms_due_to_settle() -> list[int]:
    now = timezone.now()
    given_up_on = Seat.objects.filter(gone=False, left_at__lte=now - PATIENCE).values_list("room")
    overdue = Round.objects.filter(ended_at=None, ends_at__lte=now, room__isnull=False).values_list("room")
    return [room_id for (room_id,) in given_up_on.union(overdue)]


@transaction.atomic
def play_due_moves(room_id: int) -> None:
    """This does without `changing`, because a bot's guess goes out as a row, as anyone's does."""
    for room in rooms_with_rounds(list(lock_rooms([room_id]))):
        if round := live_round(room):
            play_moves(room, round, until=timezone.now())


def settle_room(room_id: int) -> None:
    with changing(room_id) as room:
        settle(room, timezone.now())
