"""What the API and the socket show of games, rounds and rooms. `sight` decides who sees letters."""

from game.snapshots.games import Snapshot, game_snapshot, ghost_snapshot
from game.snapshots.racers import DID_NOT_FINISH, WAITING, results_snapshot, row_snapshot
from game.snapshots.rooms import RoomSnapshot
from game.snapshots.series import series_snapshot
from game.snapshots.sight import (
    boards_heard,
    boards_on_screen,
    boards_seen,
    may_be_shown,
    sees_letters,
    sees_rivals_letters,
)

__all__ = [
    "DID_NOT_FINISH",
    "WAITING",
    "RoomSnapshot",
    "Snapshot",
    "boards_heard",
    "boards_on_screen",
    "boards_seen",
    "game_snapshot",
    "ghost_snapshot",
    "may_be_shown",
    "results_snapshot",
    "row_snapshot",
    "sees_letters",
    "sees_rivals_letters",
    "series_snapshot",
]
