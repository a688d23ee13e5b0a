"""Where a player left off."""

from django.db.models import QuerySet
from django.db.models.functions import Coalesce

from accounts.models import Player
from game.models import Game, Puzzle
from game.rules.editions import Edition
from game.rules.guessing import Status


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
