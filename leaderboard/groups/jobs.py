"""What groups do by the clock."""

from collections.abc import Callable

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from core.database import in_database
from core.scheduler import Job
from leaderboard.groups import posts, records
from leaderboard.models import Group

_A_TURN, _BUSY_SECONDS = 10, 0.2


def for_each(due: QuerySet[Group], work: Callable[[Group], None]) -> float | None:
    """Work on a few groups, each locked and still due. Return the seconds until the next turn, if more are waiting."""
    # By chance, so that groups whose work keeps failing cannot hold up the rest.
    ids = list(due.order_by("?").values_list("id", flat=True)[:_A_TURN])
    for group_id in ids:
        with transaction.atomic():
            for group in due.filter(id=group_id).select_for_update(no_key=True, of=["self"]):
                work(group)
    return _BUSY_SECONDS if len(ids) == _A_TURN else None


async def post_scores() -> float | None:
    return await in_database(lambda: for_each(posts.groups_with_scores(), posts.post_scores))


async def post_mornings() -> float | None:
    return await in_database(for_each, Group.objects.filter(morning_due__lte=timezone.now()), posts.post_morning)


async def crown_champions() -> float | None:
    return await in_database(for_each, Group.objects.filter(crown_due__lte=timezone.now()), records.crown)


JOBS = [Job(post_scores, 5, shared=True), Job(post_mornings, 10, shared=True), Job(crown_champions, 10, shared=True)]
