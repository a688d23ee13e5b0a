"""One player's statistics, always derived from their games."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cache

from django.db.models import OuterRef, QuerySet, Subquery, UUIDField
from django.utils import timezone

from accounts.models import Player
from game.models import Entry, Game
from game.rules import calendar
from game.rules.editions import Edition
from leaderboard.models import CarriedOver
from leaderboard.rules import streaks
from leaderboard.rules.results import Result, most_guesses
from leaderboard.statistics.results import Record, Variant, days_won, its_puzzle, on_its_clock, records

_ANY_WIN = Result(won=True, guesses=1, hints=0, hard=False, max_guesses=6)


@dataclass
class Statistics:
    played: int
    won: int
    streak: int
    best_streak: int
    distribution: list[int]
    points: int
    stars: int
    count_streak: bool
    today: date
    dailies: dict[date, Result]
    carried: CarriedOver | None
    days_off: list[int]
    excused: streaks.ExcusedDays
    # The streak that reads as broken, and that a win today would bring back.
    streak_to_regain: int | None = None
    # All that the player has figures for.
    variants: Collection[Variant] = ()

    def streak_with(self, more: Mapping[date, Result]) -> int:
        """Return the current streak as it would be if these dailies had been played too."""
        dailies = {**more, **self.dailies}
        won, excused = days_won(dailies), streaks.excused_days(dailies, self.days_off)
        streak = streaks.current_streak(won, self.today, excused)
        if self.carried:
            joined = streaks.with_carried_streak(won, self.carried.streak, self.carried.joins_on, excused)
            return max(streak, streaks.current_streak(joined, self.today, excused))
        return streak

    def regained_by_winning(self, day: date, deadline: datetime | None) -> int | None:
        """Return the streak that a win on this day would bring back, or None if it would only add its own day."""
        if day in self.dailies or deadline is None:
            return None
        before_it = self.streak_with({day: on_its_clock(_ANY_WIN, day, deadline)}) - 1
        return before_it if before_it > self.streak else None

    @property
    def dailies_played(self) -> int:
        return len(self.dailies)

    @property
    def win_rate(self) -> int:
        """In per cent, with a half rounded up as the result dialog does."""
        return (200 * self.won + self.played) // (2 * self.played) if self.played else 0

    @property
    def solved_today_in(self) -> int | None:
        result = self.dailies.get(self.today)
        return result.guesses if result and result.won else None


def counts_streak(player: Player, edition: Edition) -> bool:
    return bool(player.count_streak.get(edition.slug, edition.streak_shown))


def days_off_of(player: Player, edition: Edition) -> list[int]:
    return list(player.days_off.get(edition.slug, []))


def today_of(player: Player, edition: Edition) -> date:
    return calendar.today(edition, player.timezone, timezone.now())


def carried_over(player: Player, variant: Variant) -> CarriedOver | None:
    return CarriedOver.objects.filter(player=player.id, edition=variant.edition.slug, language=variant.language).first()


def statistics(player: Player, variant: Variant) -> Statistics:
    return statistics_in(player, [variant])[0]


def statistics_in(player: Player, variants: Sequence[Variant]) -> list[Statistics]:
    """Two queries serve any number of variants."""
    own = records(player.id)
    carried = {
        Variant.named(each.edition, each.language): each for each in CarriedOver.objects.filter(player=player.id)
    }
    played = {*own, *carried}
    return [replace(figures_of(player, each, own[each], carried.get(each)), variants=played) for each in variants]


def figures_of(player: Player, variant: Variant, record: Record, carried: CarriedOver | None) -> Statistics:
    results, dailies, today = record.tally, record.dailies, today_of(player, variant.edition)
    distribution = [0] * most_guesses(variant.edition)
    for result, times in results.items():
        distribution[result.guesses - 1] += times * result.won
    days_off = days_off_of(player, variant.edition)
    excused = streaks.excused_days(dailies, days_off)
    figures = Statistics(
        played=results.total(),
        won=sum(distribution),
        streak=0,
        best_streak=streaks.best_streak(days_won(dailies), excused),
        distribution=distribution,
        points=sum(result.points * times for result, times in results.items()),
        stars=sum(result.stars * times for result, times in results.items()),
        count_streak=counts_streak(player, variant.edition),
        today=today,
        dailies=dailies,
        carried=carried,
        days_off=days_off,
        excused=excused,
    )
    if figures.carried:
        _add(figures.carried, figures)
    figures.streak = figures.streak_with({})
    if dailies:
        deadline = calendar.counts_until(variant.edition, player.timezone, today, timezone.now())
        figures.streak_to_regain = figures.regained_by_winning(today, deadline)
    return figures


def _add(carried: CarriedOver, figures: Statistics) -> None:
    figures.played += carried.played
    figures.won += carried.won
    figures.distribution = [sum(pair) for pair in zip(figures.distribution, carried.distribution, strict=True)]
    joined = streaks.with_carried_streak(days_won(figures.dailies), carried.streak, carried.joins_on, figures.excused)
    figures.best_streak = max(figures.best_streak, carried.best_streak, streaks.best_streak(joined, figures.excused))


def history(player: Player, variant: Variant) -> QuerySet[Game]:
    """Every game begun, newest first, whether or not it counts."""
    return _begun(variant).filter(player=player.id)


@cache
def _begun(variant: Variant) -> QuerySet[Game]:
    """Built once, which takes longer than running it."""
    games = Game.objects.filter(begun_at__isnull=False)
    in_variant = games.alias(found=Subquery(variant.among(its_puzzle()).values("id"))).filter(found__isnull=False)
    match = Entry.objects.filter(game=OuterRef("id"), round__is_match=True, round__ended_at__isnull=False)
    return (
        in_variant.annotate(match=Subquery(match.values("round")[:1], output_field=UUIDField()))
        .select_related("puzzle")
        .order_by("-begun_at", "id")
    )


def streaks_cut(guest: Player, account: Player) -> list[tuple[Variant, int]]:
    """Return the account's streaks that the guest's lost dailies would cut short."""
    guests = {variant: record.dailies for variant, record in records(guest.id).items() if record.dailies}
    begun = account.games.filter(begun_at__isnull=False, duplicate=False, puzzle__day__isnull=False)
    own = set(begun.values_list("puzzle__edition", "puzzle__language", "puzzle__day"))
    cut = []
    for variant, figures in zip(guests, statistics_in(account, list(guests)), strict=True):
        game = (variant.edition.slug, variant.language)
        # A loss never takes the place of a game that the account has begun.
        coming = {day: result for day, result in guests[variant].items() if result.won or (*game, day) not in own}
        if figures.streak_with(coming) < figures.streak:
            cut.append((variant, figures.streak))
    return cut
