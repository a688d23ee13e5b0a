"""Other people's games on a daily, as one viewer may see them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from uuid import UUID

from django.db.models import OuterRef, Subquery

from accounts.models import Player
from game import snapshots
from game.models import Game, Puzzle
from game.rules import seeds
from game.rules.marks import marks
from leaderboard.rules.boards import shared_ranks
from leaderboard.selectors.results import Variant


@dataclass
class Grid:
    """It holds no game id, which would open the game as a ghost, and no letters that the viewer may not see."""

    rows: list[tuple[str | None, str]]
    status: str
    max_guesses: int
    hard: bool
    hints: int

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


def daily_grids(
    viewer: Player, variant: Variant, day: date, player_ids: Iterable[UUID]
) -> tuple[dict[UUID, Grid], bool]:
    """The games that count, by player, and whether they have their letters."""
    puzzle = Puzzle.objects.filter(key=seeds.daily_key(variant.edition, variant.language, day)).values("id")[:1]
    # Player by player, for the reason given in `lookups`.
    their_game = Game.objects.filter(player=OuterRef("id"), puzzle=puzzle, duplicate=False).values("id")
    game_ids = Player.objects.filter(id__in=[viewer.id, *player_ids]).values(game=Subquery(their_game))
    games = Game.objects.select_related("puzzle").filter(id__in=game_ids)
    by_player = {game.player_id: game for game in games if game.player_id}
    letters = snapshots.sees_letters(by_player.get(viewer.id), round_over=False)
    return {player_id: _grid(game, letters) for player_id, game in by_player.items() if game.counts}, letters


def ranked_grids(players: Iterable[Player], grids: dict[UUID, Grid]) -> list[tuple[int | None, Player, Grid]]:
    """Those who have a grid, best first. Only solvers have a rank."""
    played = sorted(((each, grids[each.id]) for each in players if each.id in grids), key=lambda pair: pair[1].order)
    ranks = shared_ranks(grid.order for _, grid in played)
    return [
        (rank if grid.status == "won" else None, each, grid) for rank, (each, grid) in zip(ranks, played, strict=True)
    ]


def _grid(game: Game, letters: bool) -> Grid:
    rows = [(word if letters else None, marks(word, game.puzzle.answer)) for word in game.words]
    return Grid(rows, game.status, game.puzzle.max_guesses, game.hard, len(game.hints))
