"""Packs and challenges: finding them, and how far a player has got."""

from typing import NamedTuple

from django.db.models import Count, F, Q, QuerySet

from accounts.models import Player
from core import limits
from core.refusals import not_found
from game.models import Game, Pack, Puzzle
from game.packs.reports import was_played
from game.puzzles.queries import linked_puzzle


class Progress(NamedTuple):
    """A player's games in a pack as it is now."""

    # The places, from 0, of the words that they have yet to finish.
    left: list[int]
    # By word, those that they have begun.
    games: dict[str, Game]


def linked_pack(key: str, address: str) -> Pack:
    """Misses are limited, so that names cannot be tried one after another."""
    named = Pack.objects.filter(key=key.lower() if key.isalnum() else "").exclude(owner=None)

    def own(players: QuerySet[Player]) -> Pack | None:
        played = Game.objects.filter(player__in=players).values("puzzle__pack")
        return named.filter(Q(owner__in=players) | Q(id__in=played)).first()

    return limits.look_up(address, named.first, own)


def own_pack(player: Player, key: str, address: str) -> Pack:
    """Someone else's looks the same as none."""
    pack = linked_pack(key, address)
    if pack.owner_id != player.id:
        raise not_found()
    return pack


def own_challenge(player: Player, key: str, address: str) -> Puzzle:
    puzzle = linked_puzzle(key, address)
    if puzzle.setter_id != player.id:
        raise not_found()
    return puzzle


def packs_of(player: Player) -> QuerySet[Pack]:
    """Newest first, each with its count of `players`."""
    others = was_played("puzzles__games__") & ~Q(puzzles__games__player=player.id)
    players = Count("puzzles__games__player", filter=others, distinct=True)
    return Pack.objects.filter(owner=player.id).annotate(players=players).order_by("-id")


def challenges_of(player: Player) -> QuerySet[Puzzle]:
    """Likewise."""
    others = was_played("games__") & ~Q(games__player=F("setter"))
    players = Count("games__player", filter=others, distinct=True)
    return Puzzle.objects.filter(setter=player.id).annotate(players=players).order_by("-id")


def progress(pack: Pack, player: Player) -> Progress:
    """An edit may have given a word several puzzles. A game on any of them stands, and a finished one first."""
    begun = Game.objects.filter(player=player.id, puzzle__pack=pack, duplicate=False, begun_at__isnull=False)
    in_order = begun.select_related("puzzle").order_by(F("finished_at").desc(nulls_first=True), "-begun_at")
    games = {game.puzzle.answer: game for game in in_order}
    unfinished = [place for place, word in enumerate(pack.answers) if not (word in games and games[word].finished)]
    return Progress(unfinished, games)
