"""A group's table of a week or a month. It is worked out while the period runs, and stored once it is over."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from game.rules import calendar
from game.rules.ranking import places
from leaderboard.groups.queries import first_day, variant_of
from leaderboard.models import FinalLine, Group
from leaderboard.rules.groups import Member, Recap, Scorecard, loss_cost, recap, scorecard
from leaderboard.rules.months import Month, Week
from leaderboard.statistics.results import Variant, daily_results

# For so many days a month's winner is news. After that, last week's is.
_DAYS_OF_MONTHS_GLORY = 3


class TableLine(NamedTuple):
    # None for the unranked.
    rank: int | None
    # None once the player is deleted.
    player_id: UUID | None
    name: str
    card: Scorecard


@dataclass
class PeriodTable:
    period: Month
    # Its playing days so far.
    days: list[date]
    lines: list[TableLine]
    loss_cost: int
    is_over: bool

    @property
    def is_week(self) -> bool:
        return isinstance(self.period, Week)

    @property
    def recap(self) -> Recap | None:
        return recap([(line.name, line.card) for line in self.lines], self.days, self.loss_cost, over=self.is_over)


def period_table(group: Group, members: Sequence[Member], variant: Variant, period: Month) -> PeriodTable:
    """A stored table stands in for the group's own game, even if that has changed since."""
    stored = group.final_tables.filter(is_week=isinstance(period, Week), first=period.first).first()
    if not stored or variant not in (variant_of(group), its_variant := Variant.named(stored.edition, stored.language)):
        return live_table(group, members, variant, period)
    names = {member.id: member.name for member in members}
    lines = [
        TableLine(line.rank, line.player_id, name_on(line, names), Scorecard(**line.card))
        for line in stored.lines.all()
    ]
    days = [date.fromisoformat(day) for day in stored.days]
    return PeriodTable(period, days, lines, loss_cost(its_variant.edition), is_over=True)


def live_table(group: Group, members: Sequence[Member], variant: Variant, period: Month) -> PeriodTable:
    edition, now = variant.edition, timezone.now()
    days = [day for day in period.days_in_range if day.isoweekday() in group.days]
    results = daily_results([member.id for member in members], variant, period.days)
    is_fair = group.fair_since is None or period.days[-1] >= group.fair_since
    cards = {
        member: scorecard(
            results[member.id, variant],
            days,
            calendar.today(edition, member.timezone, now),
            calendar.today(edition, member.timezone, member.joined_at if is_fair else group.created_at),
            loss_cost(edition),
            drops=is_fair,
        )
        for member in members
    }
    last = max(day for day in period.days if day.isoweekday() in group.days)
    zones = {group.zone, *(member.timezone for member in members)}
    is_over = all(calendar.today(edition, zone, now) > last for zone in zones)
    return PeriodTable(period, days, ranked_lines(cards), loss_cost(edition), is_over)


def ranked_lines(cards: Mapping[Member, Scorecard]) -> list[TableLine]:
    ranks = places({member: card.order for member, card in cards.items()})
    return [
        TableLine(ranks[member] if cards[member].is_ranked else None, member.id, member.name, cards[member])
        for member in sorted(cards, key=ranks.__getitem__)
    ]


def latest_table(group: Group, members: Sequence[Member], variant: Variant, today: date) -> PeriodTable | None:
    """Of the period that has just ended, if the group was there for it."""
    kind, founded = Month if today.day <= _DAYS_OF_MONTHS_GLORY else Week, first_day(group, variant.edition)
    last_day = kind.nearest(today, founded, today).previous
    return period_table(group, members, variant, kind.nearest(last_day, founded, today)) if last_day else None


def champions(group: Group) -> QuerySet[FinalLine]:
    """Newest first. Nobody wins without a solve."""
    first = FinalLine.objects.filter(table__group=group, rank=1, card__won__gt=0)
    return first.select_related("table").order_by("-table__first", "table__is_week", "id")


def name_on(line: FinalLine, members: Mapping[UUID, str]) -> str:
    return (line.player_id and members.get(line.player_id)) or line.name or _("A former member")
