from typing import NamedTuple

from game.rules import points
from game.rules.editions import Edition


class Result(NamedTuple):
    """What statistics need to know of a finished game."""

    won: bool
    guesses: int
    hints: int
    hard: bool
    max_guesses: int
    grids: int = 1

    @property
    def points(self) -> int:
        return points.points(
            won=self.won, guesses=self.guesses, max_guesses=self.max_guesses, hints=self.hints, hard=self.hard
        )

    @property
    def stars(self) -> int:
        return points.stars(won=self.won, guesses=self.guesses, hints=self.hints, grids=self.grids)


def most_guesses(edition: Edition) -> int:
    """What the edition's longest word allows."""
    return edition.max_guesses(max(edition.lengths))
