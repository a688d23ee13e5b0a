from core.database import in_database
from core.scheduler import Job
from game.duels.services import settle_expired


async def end_expired_duels() -> None:
    await in_database(settle_expired)


JOBS = [Job(end_expired_duels, 60, shared=True)]
