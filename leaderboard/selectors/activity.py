"""For the admin: how much is played on the site, and what one player has done. Neither gives any letters."""

from datetime import timedelta
from typing import NamedTuple

from django.db.models import Count, Q
from django.utils import timezone

from accounts.models import Player
from game.models import Game, Round, Seat

PERIODS = (timedelta(days=1), timedelta(days=7), timedelta(days=30))
RECENT_GAMES = 30


class Activity(NamedTuple):
    """Each list has a figure for each of `PERIODS`."""

    players: list[int]
    games: list[int]
    rounds: list[int]
    accounts: list[int]
    in_rooms: int


class PlayedGame(NamedTuple):
    game: Game
    # From opening it to its last guess.
    seconds: int | None


def site_activity() -> Activity:
    starts = [timezone.now() - period for period in PERIODS]

    def counts(field: str, of: str = "pk", *, distinct: bool = False) -> dict[str, Count]:
        periods = enumerate(Q(**{f"{field}__gte": start}) for start in starts)
        return {f"{of}_{index}": Count(of, filter=period, distinct=distinct) for index, period in periods}

    games = Game.objects.filter(finished_at__gte=starts[-1], player__isnull=False)
    played = list(games.aggregate(**counts("finished_at", "player", distinct=True), **counts("finished_at")).values())
    return Activity(
        players=played[: len(starts)],
        games=played[len(starts) :],
        rounds=list(Round.objects.aggregate(**counts("ended_at")).values()),
        accounts=list(Player.objects.aggregate(**counts("user__date_joined")).values()),
        in_rooms=Seat.objects.filter(left_at=None, bot="").exclude(name="").values("player").distinct().count(),
    )


def recent_games(player: Player) -> list[PlayedGame]:
    games = player.games.filter(begun_at__isnull=False).select_related("puzzle").order_by("-begun_at")[:RECENT_GAMES]
    return [
        PlayedGame(game, round((game.finished_at - game.opened_at).total_seconds()) if game.finished_at else None)
        for game in games
    ]
