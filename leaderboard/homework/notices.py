"""Telling a group's chat and its members' devices that homework has opened, or is nearly due."""

from datetime import datetime, time, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from accounts.notifications.push import Notification, notify
from game.rules.calendar import DAY
from leaderboard.chat.payloads import inert
from leaderboard.chat.services import post
from leaderboard.homework.queries import assignments, today_in
from leaderboard.models import Assignment
from leaderboard.rules.schedules import MORNING

AFTER_SCHOOL = time(16)
LIFETIME = timedelta(hours=6)
A_TURN = 10


def begin(assignment: Assignment) -> None:
    """In the transaction that sets it. One that is open already is announced at once."""
    is_open = assignment.days[0] <= today_in(assignment.group)
    if is_open:
        _tell(assignment)
    schedule(assignment, not_today=is_open)
    assignment.save(update_fields=["notice_due"])


def schedule(assignment: Assignment, *, not_today: bool = False) -> None:
    times = [(day, MORNING) for day in assignment.days]
    if assignment.due and not assignment.is_daily and assignment.due > assignment.starts:
        times.append((assignment.due - DAY, AFTER_SCHOOL))
    skipped = today_in(assignment.group) if not_today else None
    moments = (datetime.combine(day, at, assignment.group.clock) for day, at in times if day != skipped)
    assignment.notice_due = min((each for each in moments if each > timezone.now()), default=None)


@transaction.atomic
def send_some() -> int:
    now = timezone.now()
    due = list(assignments().filter(notice_due__lte=now).select_for_update(skip_locked=True, of=["self"])[:A_TURN])
    for assignment in due:
        if assignment.notice_due and now - assignment.notice_due < LIFETIME:
            _tell(assignment)
        schedule(assignment)
        assignment.save(update_fields=["notice_due"])
    return len(due)


def _tell(assignment: Assignment) -> None:
    """Only those who have a word left to play get a reminder."""
    group, title = assignment.group, assignment.pack.title
    opened = sum(day <= today_in(group) for day in assignment.days)
    members = group.memberships.filter(is_owner=False).values_list("player", "homework", "same_as__homework")
    behind = [player for player, own, shared in members if (shared or own).get(assignment.key, [0])[0] < opened]

    def news() -> str:
        if assignment.is_daily:
            return _("Word %(place)s of %(total)s is out.") % {"place": opened, "total": len(assignment.days)}
        if assignment.due:
            return _("Homework, due on %(day)s.") % {"day": date_format(assignment.due, "MONTH_DAY_FORMAT")}
        return _("New homework.")

    post(group, "homework", lambda: [f"📚 {inert(title)}\n{news()}"], assignment.path, LIFETIME)
    notify(
        [each for each in behind if each != assignment.setter_id],
        "homework",
        lambda reader: Notification(title, news(), assignment.path),
        LIFETIME,
    )
