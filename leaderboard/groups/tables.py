"""A group's week or month: its table, and the story of it."""

from dataclasses import dataclass
from datetime import date

from accounts.models import Player
from game.rules import calendar
from game.rules.editions import Edition
from leaderboard.groups.queries import MonthlyLine, monthly_lines
from leaderboard.models import Group
from leaderboard.rules.monthly import loss_cost
from leaderboard.rules.months import Month, Week
from leaderboard.rules.recaps import Recap, recap
from leaderboard.statistics.queries import today_of
from leaderboard.statistics.results import Variant

# For so many days a month's winner is news. After that, last week's is.
_DAYS_OF_MONTHS_GLORY = 3


@dataclass
class PeriodTable:
    period: Month
    lines: list[MonthlyLine]
    recap: Recap | None

    @property
    def is_week(self) -> bool:
        return isinstance(self.period, Week)


def first_day(group: Group, edition: Edition) -> date:
    """The same for every member, whoever owns the group and wherever they go."""
    return calendar.today(edition, group.zone, group.created_at)


def period_table(group: Group, members: list[Player], variant: Variant, period: Month) -> PeriodTable:
    days = period.days_in_range
    lines = monthly_lines(members, variant, days, group.created_at)
    over = all(today_of(member, variant.edition) > period.days[-1] for member in members)
    cards = [(line.player.name, line.card) for line in lines]
    return PeriodTable(period, lines, recap(cards, days, loss_cost(variant.edition), over=over))


def latest_table(group: Group, members: list[Player], variant: Variant, today: date) -> PeriodTable | None:
    """Of the period that has just ended, if the group was there for it."""
    kind, founded = Month if today.day <= _DAYS_OF_MONTHS_GLORY else Week, first_day(group, variant.edition)
    last_day = kind.nearest(today, founded, today).previous
    return period_table(group, members, variant, kind.nearest(last_day, founded, today)) if last_day else None
