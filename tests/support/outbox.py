"""One turn of the scheduler's work, in the test's own thread and on its clock."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from django.utils import timezone

from accounts.notifications import calling, outbox
from accounts.notifications.push import private_key
from leaderboard.groups import posts, records
from leaderboard.groups.jobs import for_each
from leaderboard.homework.notices import send_some
from leaderboard.models import Group
from leaderboard.nights.services import OPENS_BEFORE, open_night
from leaderboard.reminders.services import remind_some


def deliver():
    async def call_all(messages, key):
        async with calling.new_session() as session:
            return [(message, await calling.call(session, message, key)) for message in messages]

    while messages := outbox.claim(20, 20):
        with ThreadPoolExecutor(1) as thread:
            outbox.settle(thread.submit(asyncio.run, call_all(messages, private_key())).result())


def run_jobs():
    now = timezone.now()
    for_each(Group.objects.filter(crown_due__lte=now), records.crown)
    for_each(posts.groups_with_scores(), posts.post_scores)
    for_each(Group.objects.filter(morning_due__lte=now), posts.post_morning)
    for_each(Group.objects.filter(night_due__lte=now + OPENS_BEFORE), open_night)
    remind_some()
    send_some()
    deliver()
