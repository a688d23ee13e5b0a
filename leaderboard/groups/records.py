"""What a group keeps whoever comes and goes: its finished tables, and the days that were played."""

from dataclasses import asdict
from datetime import date, timedelta

from django.db.models import Max
from django.utils import timezone

from accounts.models import Player
from game.models import Game
from game.rules import calendar
from leaderboard.groups.queries import day_of, first_day, members_of, variant_of
from leaderboard.groups.tables import PeriodTable, live_table
from leaderboard.models import FinalLine, Group, PlayedDay
from leaderboard.rules.months import Month, Week
from leaderboard.statistics.results import daily_results

_CROWNED_EVERY = timedelta(hours=3)
_NEWS_FOR = timedelta(days=7)


def crown(group: Group) -> None:
    """Store the tables that are over. Call it on a locked group before anything that would change them."""
    variant, members, today = variant_of(group), members_of(group), day_of(group)
    founded = first_day(group, variant.edition)
    latest = dict(group.final_tables.values_list("is_week").annotate(Max("first")))
    for kind in (Week, Month):
        stored = latest.get(kind is Week)
        day = kind(stored, founded, today).following if stored else founded
        while day and (table := live_table(group, members, variant, kind.nearest(day, founded, today))).is_over:
            _store(group, table, is_news=today - table.period.days[-1] < _NEWS_FOR)
            day = table.period.following
    group.crown_due = timezone.now() + _CROWNED_EVERY
    group.save(update_fields=["crown_due"])


def note_daily(game: Game) -> None:
    """In the transaction that finishes a daily that counts, for each of its player's groups whose game it is."""
    puzzle = game.puzzle
    groups = Group.objects.filter(memberships__player=game.player_id, edition=puzzle.edition, language=puzzle.language)
    for group in groups.select_related("chat").order_by("id"):
        if puzzle.day:
            note_day(group, puzzle.day, won=game.won)
        if group.posts("scores"):
            group.waiting_scores.create(game=game)


def note_day(group: Group, day: date, *, won: bool) -> None:
    PlayedDay.objects.bulk_create([PlayedDay(group=group, day=day, won=won)], ignore_conflicts=True)
    if won:
        group.played_days.filter(day=day, won=False).update(won=True)


def note_recent_days(group: Group, players: list[Player]) -> None:
    """For games that no daily's end will bring: a newcomer's, a merged guest's, or those of the group's new game."""
    variant, now = variant_of(group), timezone.now()
    days = calendar.current_days(variant.edition, now)
    results = daily_results([player.id for player in players], variant, days)
    for player in players:
        today = calendar.today(variant.edition, player.timezone, now)
        if result := results[player.id, variant].get(today):
            note_day(group, today, won=result.won)


def _store(group: Group, table: PeriodTable, *, is_news: bool) -> None:
    stored = group.final_tables.create(
        is_week=table.is_week,
        first=table.period.first,
        edition=group.edition,
        language=group.language,
        days=[day.isoformat() for day in table.days],
        is_news=is_news,
    )
    FinalLine.objects.bulk_create(
        FinalLine(table=stored, player_id=line.player_id, name=line.name, rank=line.rank, card=asdict(line.card))
        for line in table.lines
        if line.card.average is not None
    )
