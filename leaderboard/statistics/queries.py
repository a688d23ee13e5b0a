"""One player's statistics, always derived from their games."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cache, cached_property
from uuid import UUID

from django.db.models import OuterRef, QuerySet, Subquery, UUIDField
from django.utils import timezone

from accounts.models import Player
from core.prepared import prepared
from game.models import Entry, Game
from game.rules import calendar
from game.rules.editions import Edition
from leaderboard.models import CarriedOver
from leaderboard.rules import streaks
from leaderboard.rules.results import Result, most_guesses
from leaderboard.statistics.results import Dailies, Variant, dailies_of, its_puzzle, tallies


@dataclass
class Statistics:
    played: int
    won: int
    distribution: list[int]
    points: int
    stars: int
    count_streak: bool
    today: date
    dailies: Dailies
    carried: CarriedOver | None
    days_off: list[int]
    # Until when a win today would count.
    deadline: datetime | None
    # All that the player has figures for.
    variants: Collection[Variant] = ()

    @cached_property
    def excused(self) -> streaks.ExcusedDays:
        return self.dailies.excused(self.days_off)

    @cached_property
    def streak(self) -> int:
        return max(streaks.current_streak(won, self.today, self.excused) for won in self._runs())

    @property
    def best_streak(self) -> int:
        best = max(streaks.best_streak(won, self.excused) for won in self._runs())
        return max(best, self.carried.best_streak) if self.carried else best

    def _runs(self) -> Iterator[Mapping[date, bool]]:
        """The days played here, and those with a carried streak before them."""
        yield self.dailies.won
        if carried := self.carried:
            yield streaks.with_carried_streak(self.dailies.won, carried.streak, carried.joins_on, self.excused)

    def streak_with(self, more: Dailies) -> int:
        """Return the current streak as it would be if these dailies had been played too."""
        return replace(
            self, dailies=Dailies(more.won | self.dailies.won, more.deadlines | self.dailies.deadlines)
        ).streak

    def regained_by_winning(self, day: date, deadline: datetime | None) -> int | None:
        """Return the streak that a win on this day would bring back, or None if it would only add its own day."""
        if day in self.dailies.won or deadline is None:
            return None
        before_it = self.streak_with(Dailies({day: True}, {day: deadline})) - 1
        return before_it if before_it > self.streak else None

    @property
    def streak_to_regain(self) -> int | None:
        """The streak that reads as broken, and that a win today would bring back."""
        is_unbroken = self.dailies.won.get(self.today - calendar.DAY) and self.today > max(self.dailies.won)
        return self.regained_by_winning(self.today, self.deadline) if self.dailies.won and not is_unbroken else None

    @property
    def dailies_played(self) -> int:
        return len(self.dailies.won)

    @property
    def win_rate(self) -> int:
        """In per cent, with a half rounded up as the result dialog does."""
        return (200 * self.won + self.played) // (2 * self.played) if self.played else 0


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


def statistics_in(player: Player, variants: Sequence[Variant], *, hidden_streaks: bool = True) -> list[Statistics]:
    """Three queries serve any number of variants. Without `hidden_streaks`, one that the player doesn't show is 0."""
    own = tallies(player.id)
    wanted = [each for each in variants if own.get(each) and (hidden_streaks or counts_streak(player, each.edition))]
    dailies = dailies_of(player.id, {each.edition.slug for each in wanted})
    carried = {Variant.named(each.edition, each.language): each for each in _carried(player.id)}
    played = {*own, *carried}
    return [
        replace(figures_of(player, each, own[each], dailies[each], carried.get(each)), variants=played)
        for each in variants
    ]


@prepared
def _carried(player_id: UUID) -> QuerySet[CarriedOver]:
    return CarriedOver.objects.filter(player=player_id)


def figures_of(
    player: Player, variant: Variant, results: Counter[Result], dailies: Dailies, carried: CarriedOver | None
) -> Statistics:
    today = today_of(player, variant.edition)
    distribution = [0] * most_guesses(variant.edition)
    for result, times in results.items():
        distribution[result.guesses - 1] += times * result.won
    figures = Statistics(
        played=results.total(),
        won=sum(distribution),
        distribution=distribution,
        points=sum(result.points * times for result, times in results.items()),
        stars=sum(result.stars * times for result, times in results.items()),
        count_streak=counts_streak(player, variant.edition),
        today=today,
        dailies=dailies,
        carried=carried,
        days_off=days_off_of(player, variant.edition),
        deadline=calendar.counts_until(variant.edition, player.timezone, today, timezone.now()),
    )
    if carried:
        figures.played += carried.played
        figures.won += carried.won
        figures.distribution = [sum(pair) for pair in zip(distribution, carried.distribution, strict=True)]
    return figures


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
    guests = dailies_of(guest.id)
    begun = account.games.filter(begun_at__isnull=False, duplicate=False, puzzle__day__isnull=False)
    own = set(begun.values_list("puzzle__edition", "puzzle__language", "puzzle__day"))
    cut = []
    for variant, figures in zip(guests, statistics_in(account, list(guests)), strict=True):
        game = (variant.edition.slug, variant.language)
        # A loss never takes the place of a game that the account has begun.
        coming = {day: won for day, won in guests[variant].won.items() if won or (*game, day) not in own}
        if figures.streak_with(Dailies(coming, guests[variant].deadlines)) < figures.streak:
            cut.append((variant, figures.streak))
    return cut
