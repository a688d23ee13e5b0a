from django.utils import timezone

from core.database import in_database
from core.scheduler import Job
from leaderboard.groups.jobs import for_each
from leaderboard.models import Group
from leaderboard.nights.services import OPENS_BEFORE, open_night


async def open_race_nights() -> float | None:
    return await in_database(for_each, Group.objects.filter(night_due__lte=timezone.now() + OPENS_BEFORE), open_night)


JOBS = [Job(open_race_nights, 5, shared=True)]
