"""What the home page knows of a player. It reads only: a daily that nobody has opened is not drawn for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime

from accounts.models import Player
from game import editions
from game.models import Game, Room
from game.rules import calendar, seeds
from game.rules.editions import Edition
from game.rules.marks import marks
from leaderboard.selectors.grids import Grid
from leaderboard.selectors.groups_today import GroupToday, days_of, joined_groups
from leaderboard.selectors.results import Variant
from leaderboard.selectors.statistics import statistics, today_of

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
    for daily in dailies:
        figures = statistics(player, daily.variant)
        daily.played, daily.carried = figures.played, figures.carried is not None
        daily.streak = figures.streak if figures.count_streak else 0
        daily.grids = _own_grids(player, daily.variant.edition, daily.day)
    return Home(dailies, _groups(player), _room(player))


def _unplayed(player: Player, variant: Variant) -> Daily:
    day = today_of(player, variant.edition)
    return Daily(variant, day, calendar.day_begins(variant.edition, player.timezone, day + calendar.DAY), {})


def _own_grids(player: Player, edition: Edition, day: date) -> dict[str, Grid]:
    """With no letters, since others may be looking on."""
    keys = [seeds.daily_key(edition, language.code, day) for language in editions.languages_of(edition)]
    games = Game.objects.filter(player=player.id, puzzle__key__in=keys, duplicate=False, begun_at__isnull=False)
    return {game.puzzle.language: _grid(game) for game in games.select_related("puzzle")}


def _grid(game: Game) -> Grid:
    rows: list[tuple[str | None, str]] = [(None, marks(word, game.puzzle.answer)) for word in game.words]
    return Grid(rows, game.status, game.puzzle.max_guesses, game.hard, len(game.hints))


def _groups(player: Player) -> list[tuple[GroupToday, Edition]]:
    """Each on the game that it was made for."""
    groups = {group: Variant.named(group.edition, group.language) for group in joined_groups(player)}
    return list(zip(days_of(player, groups), (variant.edition for variant in groups.values()), strict=True))


def _room(player: Player) -> Room | None:
    seated = Room.objects.filter(seats__player=player.id, seats__name__gt="", seats__gone=False, seats__kicked=False)
    return seated.exclude(is_match=True, round__ended_at__isnull=False).order_by("-created_at").first()
