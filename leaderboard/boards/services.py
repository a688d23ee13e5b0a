"""Keeping standings true. They are never adjusted, only counted afresh from a player's games.

So games may finish in any order, and a merge, a change of settings and a rebuild all take the same path.
"""

from collections.abc import Collection, Iterable, Iterator
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from core.prepared import prepared
from game.rules import calendar
from leaderboard.boards.queries import is_listed, leaderboard_key, variant_prefix
from leaderboard.models import Membership, Standing
from leaderboard.rules.boards import POINTS_LEADERBOARDS, Leaderboard, period_points, streak_stretches
from leaderboard.statistics.queries import counts_streak
from leaderboard.statistics.races import race_wins
from leaderboard.statistics.results import Variant, dailies_of, daily_results

# Few enough that their locks are brief, and that PostgreSQL does not stop to compile the queries.
_BATCH = 25


def recount_dailies(player_id: UUID, variant: Variant) -> bool:
    """In the transaction that finishes a daily. For a player on no board this is one query, and returns False."""
    if players := _by_id(_locked_on_boards([player_id])):
        stale = Standing.objects.filter(player=player_id, leaderboard__startswith=variant_prefix(variant))
        stale.exclude(leaderboard=leaderboard_key(variant, Leaderboard.RACES)).delete()
        Standing.objects.bulk_create(_daily_standings(players, variant))
    return bool(players)


def recount_races(player_ids: Collection[UUID], variant: Variant) -> None:
    """In the transaction that ends a round. For winners on no board this is one query."""
    if players := _by_id(_locked_on_boards(list(player_ids))):
        leaderboard = leaderboard_key(variant, Leaderboard.RACES)
        Standing.objects.filter(player__in=players, leaderboard=leaderboard).delete()
        Standing.objects.bulk_create(each for each in _race_standings(players) if each.leaderboard == leaderboard)


@transaction.atomic(savepoint=False)
def recount_players(player_ids: Collection[UUID]) -> None:
    """Everything about these players, who may also have come onto the boards or left them."""
    players = _by_id(_locked(Player.objects.filter(id__in=player_ids).annotate(in_a_group=_in_a_group())))
    Standing.objects.filter(player__in=player_ids).delete()
    if shown := {key: player for key, player in players.items() if _is_public(player) or vars(player)["in_a_group"]}:
        Standing.objects.bulk_create([*_daily_standings(shown), *_race_standings(shown)])


def rebuild() -> int:
    """Recount everyone, a few at a time so that play can go on. Gives the number of players."""
    has_standings = Player.objects.filter(Exists(Standing.objects.filter(player=OuterRef("id"))))
    player_ids = list((_on_boards() | has_standings).values_list("id", flat=True))
    for start in range(0, len(player_ids), _BATCH):
        recount_players(player_ids[start : start + _BATCH])
    return len(player_ids)


def _is_public(player: Player) -> bool:
    return is_listed(player) and player.user is not None and player.user.is_active


def _in_a_group() -> Exists:
    return Exists(Membership.objects.filter(player=OuterRef("id")))


def _on_boards() -> QuerySet[Player]:
    return Player.objects.filter(Q(user__is_active=True, public=True, hidden=False) | _in_a_group())


@prepared
def _locked_on_boards(player_ids: list[UUID]) -> QuerySet[Player]:
    return _locked(_on_boards().filter(id__in=player_ids))


def _locked(players: QuerySet[Player]) -> QuerySet[Player]:
    """Two recounts of one player take turns, so the later one sees the earlier one's game."""
    return players.select_related("user").select_for_update(no_key=True, of=["self"]).order_by("id")


def _by_id(players: Iterable[Player]) -> dict[UUID, Player]:
    return {player.id: player for player in players}


def _daily_standings(players: dict[UUID, Player], only: Variant | None = None) -> Iterator[Standing]:
    now = timezone.now()
    for (player_id, variant), results in daily_results(players, only).items():
        player, oldest = players[player_id], calendar.current_days(variant.edition, now)[0]
        for leaderboard in POINTS_LEADERBOARDS:
            for period, points in period_points(leaderboard, results, oldest).items():
                yield _standing(player, leaderboard_key(variant, leaderboard, period), sum(points), played=len(points))
        if counts_streak(player, variant.edition):
            yield from _streak_standings(player, variant, now)


def _streak_standings(player: Player, variant: Variant, now: datetime) -> Iterator[Standing]:
    dailies = dailies_of(player.id, [variant.edition.slug])[variant]
    clock = clock = (variant.edition, player.timezone)
    for stretch in streak_stretches(dailies.won, calendar.today(*clock, now), dailies.excused()):
        yield _standing(
            player,
            leaderboard_key(variant, Leaderboard.STREAKS),
            stretch.length,
            since=calendar.day_begins(*clock, stretch.first),
            until=calendar.day_begins(*clock, stretch.last + calendar.DAY),
        )


def _race_standings(players: dict[UUID, Player]) -> Iterator[Standing]:
    for (player_id, variant), wins in race_wins(players).items():
        yield _standing(players[player_id], leaderboard_key(variant, Leaderboard.RACES), wins)


def _standing(player: Player, leaderboard: str, score: int, **more: int | datetime) -> Standing:
    return Standing(player_id=player.id, leaderboard=leaderboard, score=score, listed=_is_public(player), **more)
