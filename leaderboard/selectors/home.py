"""What the home page knows of a player. It reads only: a daily that nobody has opened is not drawn for it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime

from accounts.models import Player
from game import editions
from game.models import Game, Room
from game.rules import calendar, seeds
from game.rules.editions import Edition
from leaderboard.selectors.grids import GRID_FIELDS, Grid, grid_of
from leaderboard.selectors.groups_today import GroupToday, circles_of, days_of
from leaderboard.selectors.results import Variant
from leaderboard.selectors.statistics import statistics_in, today_of

# Up to this many games, a player may still have a streak to bring from elsewhere.
NEWCOMER_GAMES = 3


@dataclass
class Daily:
    variant: Variant
    day: date
    next_at: datetime
    # By language, for those that are begun or done.
    grids: dict[str, Grid]
    played: int = 0
    # 0 also when the player hides it.
    streak: int = 0
    carried: bool = False

    @property
    def grid(self) -> Grid | None:
        return self.grids.get(self.variant.language)


@dataclass
class Home:
    dailies: list[Daily]
    groups: list[tuple[GroupToday, Edition]]
    room: Room | None

    @property
    def is_newcomer(self) -> bool:
        carried = any(daily.carried for daily in self.dailies)
        return not carried and sum(daily.played for daily in self.dailies) <= NEWCOMER_GAMES

    @property
    def group_races(self) -> list[GroupToday]:
        """But for the one that the player is in already."""
        own = self.room.path if self.room else None
        return [group for group, _ in self.groups if group.race not in (None, own)]


def home_of(player: Player, variants: Sequence[Variant]) -> Home:
    dailies = [_unplayed(player, variant) for variant in variants]
    if player._state.adding:
        return Home(dailies, [], None)
    grids = _own_grids(player, dailies)
    for daily, figures in zip(dailies, statistics_in(player, variants), strict=True):
        daily.played, daily.carried = figures.played, figures.carried is not None
        daily.streak = figures.streak if figures.count_streak else 0
        daily.grids = grids[daily.variant.edition.slug]
    return Home(dailies, _groups(player), _room(player))


def _unplayed(player: Player, variant: Variant) -> Daily:
    day = today_of(player, variant.edition)
    return Daily(variant, day, calendar.day_begins(variant.edition, player.timezone, day + calendar.DAY), {})


def _own_grids(player: Player, dailies: list[Daily]) -> defaultdict[str, dict[str, Grid]]:
    """By edition and language. With no letters, since others may be looking on."""
    keys = [
        seeds.daily_key(daily.variant.edition, language.code, daily.day)
        for daily in dailies
        for language in editions.languages_of(daily.variant.edition)
    ]
    games = Game.objects.filter(player=player.id, puzzle__key__in=keys, duplicate=False, begun_at__isnull=False)
    grids: defaultdict[str, dict[str, Grid]] = defaultdict(dict)
    for game in games.values_list(*GRID_FIELDS, "puzzle__edition", "puzzle__language", named=True):
        grids[game.puzzle__edition][game.puzzle__language] = grid_of(game, letters=False)
    return grids


def _groups(player: Player) -> list[tuple[GroupToday, Edition]]:
    """Each on the game that it was made for."""
    games = {circle: Variant.named(circle.group.edition, circle.group.language) for circle in circles_of(player)}
    return list(zip(days_of(player, games), (variant.edition for variant in games.values()), strict=True))


def _room(player: Player) -> Room | None:
    seated = Room.objects.filter(seats__player=player.id, seats__name__gt="", seats__gone=False, seats__kicked=False)
    return seated.exclude(is_match=True, round__ended_at__isnull=False).order_by("-created_at").first()
