"""The countdown before a game, and the clock by which it is replayed as a ghost."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

# Any longer, and the player was away: cut off by the end of a round, or back the next day.
LONGEST_PAUSE_SECONDS = 300


def to_millisecond(seconds: float) -> float:
    """`round(seconds, 3)` goes through decimal text, which takes several times as long."""
    return round(seconds * 1000) / 1000


def clock_readings(start: float, moments: Sequence[float]) -> list[float]:
    """The seconds of play up to each moment. All are Unix times."""
    pauses = (min(max(0, after - before), LONGEST_PAUSE_SECONDS) for before, after in pairwise([start, *moments]))
    return [to_millisecond(seconds) for seconds in accumulate(pauses)]


def is_counting_down(starts_at: float, countdown: float, now: float, last_guess: float) -> bool:
    """In Unix time. A moment before the countdown began, or before a guess made since, is a clock that was set back."""
    return starts_at - countdown <= now < starts_at and last_guess < to_millisecond(starts_at)
