"""The daily's reminder."""

from collections import Counter
from collections.abc import Mapping
from datetime import datetime, time, timedelta
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _, ngettext

from accounts.models import Player, Receiver
from accounts.notifications.push import Notification, notify
from game import editions
from game.models import Game
from game.pages.lookups import puzzle_language
from game.rules.editions import UNLIMITED
from leaderboard.models import CarriedOver, DailyReminder
from leaderboard.rules.schedules import next_time
from leaderboard.statistics.queries import counts_streak, days_off_of, figures_of, today_of
from leaderboard.statistics.results import Variant, dailies_of

A_TURN = 20
MOST_IGNORED = 7
LIFETIME = timedelta(hours=2)


class _Due(NamedTuple):
    # None for someone who has finished no daily.
    variant: Variant | None
    streak: int


@receiver(post_save, sender=Player)
def follow_settings(instance: Player, created: bool, update_fields: frozenset[str] | None, **signal: Any) -> None:
    changed = {"remind_at", "timezone"} if update_fields is None else update_fields
    if instance.remind_at and changed & {"remind_at", "timezone"}:
        DailyReminder.objects.update_or_create(player=instance, defaults={"due_at": _next(instance)})
    elif "remind_at" in changed and not created:
        DailyReminder.objects.filter(player=instance).delete()


@transaction.atomic
def remind_some() -> int:
    """Deal with a few of the reminders that are due, and return how many."""
    now = timezone.now()
    played = Game.objects.filter(player=OuterRef("player"), begun_at__gt=OuterRef("sent_at"))
    subscribed = Receiver.objects.filter(player=OuterRef("player"), paused=False)
    due = DailyReminder.objects.filter(due_at__lte=now).select_related("player").order_by("due_at")
    due = due.select_for_update(skip_locked=True, of=["self"])
    reminders = list(due.annotate(played=Exists(played), subscribed=Exists(subscribed))[:A_TURN])
    ids = [each.player_id for each in reminders]
    carried = {
        (each.player_id, each.edition, each.language): each for each in CarriedOver.objects.filter(player__in=ids)
    }
    wanted = {}
    for reminder in reminders:
        player = reminder.player
        reminder.ignored *= not vars(reminder)["played"]
        is_wanted = vars(reminder)["subscribed"] and reminder.ignored < MOST_IGNORED
        if is_wanted and now - reminder.due_at < LIFETIME and (found := _what_is_due(player, carried)):
            wanted[player.id], reminder.sent_at, reminder.ignored = found, now, reminder.ignored + 1
        reminder.due_at = _next(player)
    DailyReminder.objects.bulk_create(
        reminders, update_conflicts=True, unique_fields=["player"], update_fields=["due_at", "sent_at", "ignored"]
    )
    notify(wanted, "daily", lambda reader: _compose(reader, wanted[reader.id]), LIFETIME)
    return len(reminders)


def _next(player: Player) -> datetime:
    return next_time(timezone.now(), player.timezone, time.fromisoformat(player.remind_at or "00:00"))


def _what_is_due(player: Player, carried: Mapping[Any, CarriedOver]) -> _Due | None:
    """The game that they play is the one of which they have finished most of their latest dailies."""
    dailies = dailies_of(player.id)
    offered = {variant: days.won for variant, days in dailies.items() if editions.has_language(*variant)}
    if not offered:
        return _Due(None, 0)
    recent = max(map(max, offered.values())) - timedelta(days=7)
    variant = max(offered, key=lambda each: (sum(day > recent for day in offered[each]), max(offered[each])))
    today = today_of(player, variant.edition)
    if today in offered[variant] or today.isoweekday() in days_off_of(player, variant.edition):
        return None
    brought = carried.get((player.id, variant.edition.slug, variant.language))
    streak = figures_of(player, variant, Counter(), dailies[variant], brought).streak
    return _Due(variant, streak if counts_streak(player, variant.edition) else 0)


def _compose(reader: Player, due: _Due) -> Notification:
    edition, language = due.variant or Variant(UNLIMITED, puzzle_language(UNLIMITED, None, reader))
    text = ngettext(
        "Your streak of %(count)d day is at stake.", "Your streak of %(count)d days is at stake.", due.streak
    )
    body = text % {"count": due.streak} if due.streak else _("Today's word is waiting for you.")
    return Notification(editions.title(edition), body, reverse("daily", args=[edition, language]))
