from collections.abc import Iterable
from uuid import UUID

from django.db.models import QuerySet
from django.db.models.functions import Coalesce

from accounts.models import Player
from core.prepared import prepared
from core.refusals import not_found
from game import refusals
from game.models import Game, Puzzle, Round
from game.models.games import GameQuerySet
from game.rules.editions import Edition
from game.rules.guessing import Status


def own_game(player: Player, game_id: UUID) -> Game:
    """Someone else's game looks the same as none."""
    if not (found := _own_games(game_id, player.id)):
        raise not_found()
    return found[0]


@prepared
def _own_games(game_id: UUID, player_id: UUID) -> QuerySet[Game]:
    return Game.objects.select_related("puzzle").filter(id=game_id, player=player_id)


def games_on(puzzle: Puzzle, player_ids: Iterable[UUID | None]) -> GameQuerySet:
    """Each of these players' one game on the puzzle, where they have it."""
    return puzzle.games.filter(player__in=player_ids, duplicate=False)


def game_on(puzzle: Puzzle, player: Player) -> Game | None:
    return games_on(puzzle, [player.id]).first()


def own_games(player: Player, puzzle_ids: Iterable[int]) -> dict[int, Game]:
    """By puzzle id."""
    return {
        game.puzzle_id: game for game in Game.objects.filter(player=player.id, puzzle__in=puzzle_ids, duplicate=False)
    }


def recorded_game(game_id: UUID) -> Game:
    """A finished game, for anyone who was given its id. It waits while its puzzle is still being raced."""
    game = Game.objects.select_related("puzzle", "player").filter(id=game_id, finished_at__isnull=False).first()
    if game is None:
        raise not_found()
    if game.puzzle.sealed:
        raise refusals.sealed(game.puzzle)
    return game


def waiting_free_puzzle(player: Player, edition: Edition, language: str) -> Puzzle | None:
    """That of the latest free game which they began alone and have not finished."""
    game = (
        _latest_first(player)
        .filter(status=Status.PLAYING, entries=None, puzzle__kind=Puzzle.Kind.FREE)
        .filter(puzzle__edition=edition.slug, puzzle__language=language)
        .first()
    )
    return game.puzzle if game else None


def last_played_puzzle(player: Player) -> Puzzle | None:
    game = _latest_first(player).first()
    return game.puzzle if game else None


def _latest_first(player: Player) -> QuerySet[Game]:
    begun = Game.objects.select_related("puzzle").filter(player=player.id, duplicate=False, begun_at__isnull=False)
    return begun.order_by(Coalesce("finished_at", "begun_at").desc())


def games_in_round(round: Round, player_ids: list[UUID]) -> list[Game]:
    """Return these players' games on the round's words, whether they race in it or not."""
    games = list(games_on(round.puzzle, player_ids))
    if round.rules.stages > 1:
        games += Game.objects.filter(entries__round=round, entries__stage__gt=1, player__in=player_ids)
    return games
