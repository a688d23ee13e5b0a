"""Other people's games on a daily, as one viewer may see them."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import repeat
from types import SimpleNamespace
from typing import Any, TypeVar
from uuid import UUID

from django.db.models import OuterRef, QuerySet, Subquery
from django.utils import timezone

from accounts.models import Player
from core.prepared import prepared
from game.games.sight import sees_letters
from game.models import Game, Puzzle
from game.rules import calendar, seeds
from game.rules.guessing import Status
from game.rules.marks import marks_of_rows
from game.rules.ranking import places
from leaderboard.rules.groups import Member
from leaderboard.statistics.results import Variant

Someone = TypeVar("Someone", Player, Member)
GRID_FIELDS = ("guesses", "hints", "status", "hard", "counts_until", "puzzle__answer", "puzzle__max_guesses")

_DAILY_FIELDS = ("player", "counts", *GRID_FIELDS)


@dataclass
class Grid:
    """It holds no game id, which would open the game as a ghost, and no letters that the viewer may not see."""

    rows: list[tuple[str | None, str]]
    status: str
    max_guesses: int
    hard: bool
    hints: int
    # Whether it is begun, and would still count if it were finished now.
    live: bool = False

    @property
    def score(self) -> str:
        return f"{len(self.rows) if self.status == 'won' else 'X'}/{self.max_guesses}{'*' if self.hard else ''}"

    @property
    def marks(self) -> list[str]:
        return [marks for _, marks in self.rows]

    @property
    def order(self) -> tuple[int, int, int]:
        """As in a group's table: by guesses, then by hints. Losses follow, and last the games still going."""
        return (0, len(self.rows), self.hints) if self.status == "won" else (1 if self.status == "lost" else 2, 0, 0)


class DailyGames:
    """Some players' games on one daily, read in one query."""

    def __init__(self, variant: Variant, day: date, player_ids: Collection[UUID]) -> None:
        rows = _read(seeds.daily_key(*variant, day), list(player_ids))
        self._games = {row[0]: SimpleNamespace(**dict(zip(_DAILY_FIELDS, row, strict=True))) for row in rows}

    def shows_letters_to(self, viewer_id: UUID) -> bool:
        own = self._games.get(viewer_id)
        return own is not None and _sees_letters(own.status)

    def is_live(self, player_id: UUID) -> bool:
        return any(grid.live for grid in self.grids([player_id], letters=False).values())

    def grids(self, player_ids: Iterable[UUID], letters: bool) -> dict[UUID, Grid]:
        """Of the games that count."""
        games = (self._games.get(player_id) for player_id in player_ids)
        return {game.player: grid_of(game, letters) for game in games if game and game.counts}


def ranked_grids(players: Iterable[Someone], grids: dict[UUID, Grid]) -> list[tuple[int | None, Someone, Grid]]:
    """Those who have a grid, best first. Only solvers have a rank."""
    played = sorted(((each, grids[each.id]) for each in players if each.id in grids), key=lambda pair: pair[1].order)
    ranks = places({each.id: grid.order for each, grid in played})
    return [(ranks[each.id] if grid.status == "won" else None, each, grid) for each, grid in played]


@prepared
def _read(key: str, player_ids: list[UUID]) -> QuerySet[Game, Any]:
    puzzle = Puzzle.objects.filter(key=key).values("id")[:1]
    # Player by player, for the reason given in `looked_up`.
    their_game = Game.objects.filter(player=OuterRef("id"), puzzle=puzzle, duplicate=False).values("id")
    game_ids = Player.objects.filter(id__in=player_ids).values(game=Subquery(their_game))
    return Game.objects.filter(id__in=game_ids).values_list(*_DAILY_FIELDS)


@cache
def _sees_letters(own_status: str) -> bool:
    return sees_letters(Game(status=own_status), round_over=False)


def grid_of(game: Any, letters: bool) -> Grid:
    """From a named row that has `GRID_FIELDS`."""
    words = [guess["word"] for guess in game.guesses]
    rows = list(zip(words if letters else repeat(None), marks_of_rows(words, game.puzzle__answer), strict=False))
    live = game.status == Status.PLAYING and calendar.still_counts(game.counts_until, timezone.now())
    return Grid(rows, game.status, game.puzzle__max_guesses, game.hard, len(game.hints), live)
