"""The games that decide how much of a round's words people may know, read without the rest of the room."""

from uuid import UUID

from game.models import Game, Round
from game.selectors.games import games_on


def games_in_round(round: Round, player_ids: list[UUID]) -> list[Game]:
    """Return these players' games on the round's words, whether they race in it or not."""
    games = list(games_on(round.puzzle, player_ids))
    if round.rules.boards > 1:
        games += Game.objects.filter(entries__round=round, entries__board__gt=1, player__in=player_ids)
    return games
