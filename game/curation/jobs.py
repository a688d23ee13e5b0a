from core.database import in_database
from core.scheduler import Job
from game.curation.services.refused_guesses import store_tally, take_tally


async def store_refused_guesses() -> None:
    if tally := take_tally():
        await in_database(store_tally, tally)


JOBS = [Job(store_refused_guesses, 10)]
