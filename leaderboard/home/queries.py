"""What the home page knows of a player. It reads only: a daily that nobody has opened is not drawn for it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from accounts.models import Player, Receiver
from game.duels.queries import News, news_for
from game.ghosts.services import races_against
from game.matches.history import PastMatch, described, unseen_results
from game.matches.queries import room_to_return_to
from game.models import Game, Puzzle, Room
from game.models.games import GhostRace as GhostRace
from game.puzzles.queries import still_to_finish
from game.rules import calendar, seeds
from game.rules.editions import Edition
from leaderboard.boards.grids import GRID_FIELDS, Grid, grid_of
from leaderboard.groups.queries import owners_of
from leaderboard.groups.today import GroupToday, circles_of, days_of
from leaderboard.homework.queries import Due, due_for
from leaderboard.models import Group
from leaderboard.statistics.queries import Statistics, statistics_in, today_of
from leaderboard.statistics.results import Variant

# Up to this many games, a player may still have a streak to bring from elsewhere.
NEWCOMER_GAMES = 3
MOST_RESULTS = 3


class Unfinished(NamedTuple):
    key: str
    language: str
    day: date
    counts_until: datetime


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
    # Earlier days' games in this edition that are begun and still count.
    unfinished: list[Unfinished] = field(default_factory=list)
    # The streaks that would come back with a win today, or on the unfinished game in this language.
    regained_today: int | None = None
    regained_by_finishing: int | None = None

    @property
    def grid(self) -> Grid | None:
        return self.grids.get(self.variant.language)


@dataclass
class Home:
    dailies: list[Daily]
    groups: list[tuple[GroupToday, Edition]]
    room: Room | None
    duels: list[News] = field(default_factory=list)
    # Results that came in while the player was away.
    matches: list[PastMatch] = field(default_factory=list)
    ghost_races: list[GhostRace] = field(default_factory=list)
    homework: list[Due] = field(default_factory=list)
    # The player's own groups, whose webhooks are gone.
    cut_off_groups: list[Group] = field(default_factory=list)

    @property
    def is_newcomer(self) -> bool:
        carried = any(daily.carried for daily in self.dailies)
        return not carried and sum(daily.played for daily in self.dailies) <= NEWCOMER_GAMES

    @property
    def has_played(self) -> bool:
        return any(daily.played or daily.grids or daily.unfinished for daily in self.dailies) or bool(self.groups)

    @property
    def nights(self) -> list[GroupToday]:
        """The groups whose race night is within a day."""
        soon = timezone.now() + calendar.DAY
        return [group for group, _ in self.groups if group.night and group.night < soon and not group.race]

    @property
    def group_races(self) -> list[GroupToday]:
        """But for the one that the player is in already."""
        own = self.room.path if self.room else None
        return [group for group, _ in self.groups if group.race not in (None, own)]


def home_of(player: Player, variants: Sequence[Variant]) -> Home:
    dailies = [_unplayed(player, variant) for variant in variants]
    if player._state.adding:
        return Home(dailies, [], None)
    _add_own_games(player, {daily.variant.edition.slug: daily for daily in dailies})
    for daily, figures in zip(dailies, statistics_in(player, variants, hidden_streaks=False), strict=True):
        daily.played, daily.carried = figures.played, figures.carried is not None
        if figures.count_streak:
            _add_streaks(daily, figures)
    matches = described(list(unseen_results(player)[:MOST_RESULTS]))
    ghost_races = list(races_against(player).filter(told=False)[:MOST_RESULTS])
    groups = _groups(player)
    cut_off = Group.objects.filter(memberships__player=player, chat__problem=Receiver.Problem.GONE) if groups else []
    owned = [group for group in cut_off if player.id in owners_of(group)]
    return Home(
        dailies, groups, room_to_return_to(player.id), news_for(player), matches, ghost_races, due_for(player), owned
    )


def _add_streaks(daily: Daily, figures: Statistics) -> None:
    daily.streak, daily.regained_today = figures.streak, figures.streak_to_regain
    for game in daily.unfinished:
        if game.language == daily.variant.language:
            daily.regained_by_finishing = figures.regained_by_winning(game.day, game.counts_until)


def _unplayed(player: Player, variant: Variant) -> Daily:
    day = today_of(player, variant.edition)
    return Daily(variant, day, calendar.day_begins(variant.edition, player.timezone, day + calendar.DAY), {})


def _add_own_games(player: Player, by_edition: dict[str, Daily]) -> None:
    """With no letters, since others may be looking on."""
    keys = [seeds.daily_key(*daily.variant, daily.day) for daily in by_edition.values()]
    todays = Q(puzzle__in=Puzzle.objects.filter(key__in=keys), duplicate=False, begun_at__isnull=False)
    games = Game.objects.filter(todays | still_to_finish(timezone.now()), player=player.id).order_by("counts_until")
    facts = ("puzzle__edition", "puzzle__key", "puzzle__language", "puzzle__day")
    for game in games.values_list(*GRID_FIELDS, *facts, named=True):
        daily, language, day = by_edition.get(game.puzzle__edition), game.puzzle__language, game.puzzle__day
        if daily and day == daily.day:
            daily.grids[language] = grid_of(game, letters=False)
        elif daily and day < daily.day:
            daily.unfinished.append(Unfinished(game.puzzle__key, language, day, game.counts_until))


def _groups(player: Player) -> list[tuple[GroupToday, Edition]]:
    """Each on the game that it was made for."""
    games = {circle: Variant.named(circle.group.edition, circle.group.language) for circle in circles_of(player)}
    return list(zip(days_of(player, games), (variant.edition for variant in games.values()), strict=True))
