from core.database import in_database
from core.scheduler import Job
from leaderboard.homework.notices import A_TURN, send_some


async def announce_homework() -> float | None:
    return 0.2 if await in_database(send_some) == A_TURN else None


JOBS = [Job(announce_homework, 30, shared=True)]
