"""The write of a guess: its game's row, and the version of each room that shows the game."""

import sys
from operator import attrgetter

import msgspec
from django.conf import settings
from django.db import connection, transaction

from game import prepared
from game.database import in_database
from game.direct import DirectStatement
from game.models import Game

# The new version of each room that shows the game.
Versions = dict[int, int]

_FIELDS = ("guesses", "status", "begun_at", "finished_at", "counts", "counts_until", "id", "revision")
_other_fields = attrgetter(*_FIELDS[1:])
_GAME = """
    UPDATE game_game SET guesses = %s, status = %s, begun_at = %s, finished_at = %s, counts = %s, counts_until = %s,
        revision = revision + 1
    WHERE id = %s AND revision = %s RETURNING player_id, puzzle_id
"""
# The same rooms as in `selectors.audiences`, but as they are now.
_ROOMS = """
    UPDATE game_room SET version = version + 1 WHERE id IN (
        SELECT room.id FROM game_seat seat
        JOIN game_room room ON room.id = seat.room_id JOIN game_round round ON round.id = room.round_id
        WHERE seat.player_id = {player} AND round.puzzle_id = {puzzle} AND NOT seat.kicked {lock}
    ) RETURNING id, version
"""
_ROOMS_OF_STORED = _ROOMS.format(
    player="(SELECT player_id FROM stored)",
    puzzle="(SELECT puzzle_id FROM stored)",
    lock="ORDER BY room.id FOR NO KEY UPDATE OF room",
)
# One statement is its own transaction, so this is one round trip where the plain form makes four.
_BOTH_ON_POSTGRESQL = f"""
    WITH stored AS ({_GAME}), shown AS ({_ROOMS_OF_STORED})
    SELECT shown.id, shown.version FROM stored LEFT JOIN shown ON true
"""
_ROOMS_ON_SQLITE = _ROOMS.format(player="%s", puzzle="%s", lock="")


def store_guess(game: Game) -> Versions | None:
    """None, with nothing written, if the game has changed since it was read."""
    values = prepared.values(game, *_FIELDS)
    if connection.vendor == "postgresql":
        rooms = prepared.returning(_BOTH_ON_POSTGRESQL, *values)
        return {room: version for room, version in rooms if room} if rooms else None
    with transaction.atomic(savepoint=False):
        stored = prepared.returning(_GAME, *values)
        return dict(prepared.returning(_ROOMS_ON_SQLITE, *stored[0])) if stored else None


class LoopStorage:
    """`store_guess` for an event loop. Where it cannot reach the database directly, it uses a thread."""

    def __init__(self) -> None:
        # Windows's event loop cannot watch a socket that is not its own.
        direct = connection.vendor == "postgresql" and sys.platform != "win32"
        self._statements = [DirectStatement(_BOTH_ON_POSTGRESQL) for _ in range(settings.GUESS_CONNECTIONS) if direct]

    async def store(self, game: Game) -> Versions | None:
        if not self._statements:
            return await in_database(store_guess, game)
        # A race keeps to one connection, so its guesses never wait for each other's locks, and return in order.
        statement = self._statements[game.puzzle_id % len(self._statements)]
        rooms = await statement.run([msgspec.json.encode(game.guesses).decode(), *_other_fields(game)])
        return {int(room): int(version) for room, version in rooms if room and version} if rooms else None
