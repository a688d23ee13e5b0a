"""What comes round at a time of day, on a clock that may change to summer time."""

from collections.abc import Collection
from datetime import UTC, datetime, time
from zoneinfo import ZoneInfo

from game.rules.calendar import DAY

MORNING = time(9)


def next_time(after: datetime, zone: str, at: time, weekdays: Collection[int] = range(1, 8)) -> datetime:
    """A time that the clock skips comes an hour later, and one that it repeats comes once."""
    clock = ZoneInfo(zone)
    days = (after.astimezone(clock).date() + ahead * DAY for ahead in range(8))
    moments = (datetime.combine(day, at, clock).astimezone(UTC) for day in days if day.isoweekday() in weekdays)
    return next(moment for moment in moments if moment > after)
