"""The dailies that are being played alone, as this process last stored them. It spares their guesses two reads.

What is remembered may be out of date. Storing a guess finds that out, because the game's revision has then changed.
"""

from collections import deque
from copy import copy
from functools import lru_cache
from uuid import UUID

from game.models import Game


@lru_cache(maxsize=4096)
def _place_of(game_id: UUID) -> deque[Game]:
    return deque(maxlen=1)


def remember_game(game: Game) -> None:
    # Other puzzles can change under a game, along with their pack or duel.
    if game.puzzle.day and not game.finished:
        _place_of(game.id).append(copy(game))


def take_game(game_id: UUID) -> Game | None:
    """Only one caller gets it."""
    try:
        return _place_of(game_id).pop()
    except IndexError:
        return None
