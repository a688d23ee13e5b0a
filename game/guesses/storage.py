"""The write of a guess: its game's row, and the version of each room that shows the game."""

import sys
from functools import cache
from operator import attrgetter
from typing import Any

import msgspec
from django.conf import settings
from django.db import connection, transaction

from core import prepared
from core.database import in_database
from core.direct import DirectStatement
from game.guesses.audiences import seats_showing
from game.models import Game

# The new version of each room that shows the game.
Versions = dict[int, int]

_FIELDS = ("guesses", "status", "begun_at", "finished_at", "counts", "counts_until", "id", "revision")
_other_fields = attrgetter(*_FIELDS[1:])
_GAME = """
    UPDATE game_game SET guesses = %s, status = %s, begun_at = %s, finished_at = %s, counts = %s, counts_until = %s,
        revision = revision + 1
    WHERE id = %s AND revision = %s RETURNING id
"""
_ROOMS = "UPDATE game_room SET version = version + 1 WHERE id IN ({}) RETURNING id, version"


def store_guess(game: Game) -> Versions | None:
    """None, with nothing written, if the game has changed since it was read."""
    values = prepared.values(game, *_FIELDS)
    rooms = _parameters_of_rooms(*prepared.values(game, "id", "player", "puzzle"))
    if connection.vendor == "postgresql":
        return _versions(prepared.returning(_both_on_postgresql(), *values, *rooms))
    with transaction.atomic(savepoint=False):
        stored = prepared.returning(_GAME, *values)
        return dict(prepared.returning(_ROOMS.format(_rooms_showing().sql), *rooms)) if stored else None


class LoopStorage:
    """`store_guess` for an event loop. Where it cannot reach the database directly, it uses a thread."""

    def __init__(self) -> None:
        # Windows's event loop cannot watch a socket that is not its own.
        direct = connection.vendor == "postgresql" and sys.platform != "win32"
        self._statements = [DirectStatement(_both_on_postgresql()) for _ in range(settings.GUESS_CONNECTIONS) if direct]

    async def store(self, game: Game) -> Versions | None:
        if not self._statements:
            return await in_database(store_guess, game)
        # A race keeps to one connection, so its guesses never wait for each other's locks, and return in order.
        statement = self._statements[game.puzzle_id % len(self._statements)]
        values = [msgspec.json.encode(game.guesses).decode(), *_other_fields(game)]
        return _versions(await statement.run(values + _parameters_of_rooms(game.id, game.player_id, game.puzzle_id)))


@cache
def _rooms_showing() -> prepared.Statement:
    """Asked as the guess is written, since someone may have sat down after its audiences were read."""
    return prepared.Statement(lambda *game: seats_showing(*game).values("room"), [None] * 3, connection)


def _parameters_of_rooms(game_id: object, player_id: object, puzzle_id: object) -> list[Any]:
    # A game whose player is deleted is shown nowhere, and no player has its id.
    return _rooms_showing().parameters([game_id, player_id or game_id, puzzle_id])


@cache
def _both_on_postgresql() -> str:
    """One statement is its own transaction, so this is one round trip where the plain form makes four."""
    locked = f"""
        SELECT id FROM game_room WHERE id IN ({_rooms_showing().sql}) AND EXISTS (SELECT FROM stored)
        ORDER BY id FOR NO KEY UPDATE
    """
    return f"""
        WITH stored AS ({_GAME}), shown AS ({_ROOMS.format(locked)})
        SELECT shown.id, shown.version FROM stored LEFT JOIN shown ON true
    """


def _versions(rows: list[Any]) -> Versions | None:
    return {int(room): int(version) for room, version in rows if room} if rows else None
