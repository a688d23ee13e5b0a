from functools import cache

from django.db.models import QuerySet, Subquery

from accounts.models import Player
from game.models import Game
from leaderboard.selectors.lookups import its_puzzle
from leaderboard.selectors.results import Variant


def history(player: Player, variant: Variant) -> QuerySet[Game]:
    """Every game begun, newest first, whether or not it counts."""
    return _begun(variant).filter(player=player.id)


@cache
def _begun(variant: Variant) -> QuerySet[Game]:
    """Built once, which takes longer than running it."""
    games = Game.objects.filter(begun_at__isnull=False)
    in_variant = games.alias(found=Subquery(variant.among(its_puzzle()).values("id"))).filter(found__isnull=False)
    return in_variant.select_related("puzzle").order_by("-begun_at", "id")
