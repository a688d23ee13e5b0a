"""The parts of the admin's pages that draw on every app."""

from datetime import timedelta
from typing import Any, NamedTuple

from django import template
from django.conf import settings
from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from accounts.moderation.services import with_rude_names
from game.models import Game, Room, Round, Seat
from leaderboard.models import Group, Membership

register = template.Library()


@register.simple_tag
def memberships_of(group: Group) -> list[Membership]:
    """An admin sees the names as they are stored, and deactivated accounts after the others."""
    everyone = group.memberships.select_related("player__user")
    return sorted(everyone, key=lambda each: bool(each.player.user and not each.player.user.is_active))


_RECENT_ROOMS = 10


@register.filter
def edition_title(slug: str) -> Any:
    return settings.EDITION_TITLES[slug]


@register.simple_tag
def rude_player_count() -> int:
    return with_rude_names(Player.objects.all(), "-seen_at").count()


@register.simple_tag
def rude_group_count() -> int:
    return with_rude_names(Group.objects.all(), "-created_at").count()


@register.simple_tag
def groups_with(player: Player) -> QuerySet[Group]:
    return Group.objects.filter(memberships__player=player).order_by("name")


@register.simple_tag
def recent_seats(player: Player) -> QuerySet[Seat]:
    return player.seats.exclude(name="").select_related("room").order_by("-present_since")[:_RECENT_ROOMS]


@register.simple_tag
def people_in(room: Room) -> QuerySet[Seat]:
    return room.seats.filter(player__isnull=False).exclude(name="").order_by("gone", "present_since")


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


@register.simple_tag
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


@register.simple_tag
def recent_games(player: Player) -> list[PlayedGame]:
    games = player.games.filter(begun_at__isnull=False).select_related("puzzle").order_by("-begun_at")[:RECENT_GAMES]
    return [
        PlayedGame(game, round((game.finished_at - game.opened_at).total_seconds()) if game.finished_at else None)
        for game in games
    ]
