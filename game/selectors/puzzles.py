from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import Player
from core import limits
from game import editions
from game.models import Game, Puzzle
from game.rules.seeds import read_daily_key


def linked_puzzle(key: str, address: str) -> Puzzle:
    """What a link names, whether or not it may be opened. A daily not yet drawn is unsaved, with no answer.

    Misses are limited, so that names cannot be tried one after another. A daily's name is no secret.
    """
    key = key.lower()
    named = Puzzle.objects.filter(key=key) if key.isascii() and key.isprintable() else Puzzle.objects.none()
    if daily := read_daily_key(key):
        edition, language, day = daily
        if editions.has_language(edition, language):
            return named.first() or Puzzle(
                key=key, kind=Puzzle.Kind.DAILY, edition=edition.slug, language=language, day=day
            )

    def own(players: QuerySet[Player]) -> Puzzle | None:
        played = Exists(Game.objects.filter(puzzle=OuterRef("pk"), player__in=players))
        return named.filter(Q(setter__in=players) | played).first()

    return limits.look_up(address, named.first, own)
