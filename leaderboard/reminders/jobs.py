from core.database import in_database
from core.scheduler import Job
from leaderboard.reminders.services import A_TURN, remind_some


async def remind_of_dailies() -> float | None:
    return 0.2 if await in_database(remind_some) == A_TURN else None


JOBS = [Job(remind_of_dailies, 10, shared=True)]
