"""Which day it is for a daily. `zone` is always the player's own; the edition may overrule it."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from game.rules.editions import Edition

DAY = timedelta(days=1)
# Two dailies can be current together, on different clocks, when their days are this close.
OVERLAP = 2 * DAY
# The first and the last clocks on earth. These zone names have their sign reversed.
EARLIEST_ZONE, LATEST_ZONE = "Etc/GMT-14", "Etc/GMT+12"


def today(edition: Edition, zone: str, now: datetime) -> date:
    return now.astimezone(ZoneInfo(edition.zone or zone)).date()


def day_begins(edition: Edition, zone: str, day: date) -> datetime:
    return datetime.combine(day, time(), ZoneInfo(edition.zone or zone)).astimezone(UTC)


def current_days(edition: Edition, now: datetime) -> list[date]:
    """Every day that is today for someone on earth, oldest first."""
    first, last = today(edition, LATEST_ZONE, now), today(edition, EARLIEST_ZONE, now)
    return [first + offset * DAY for offset in range((last - first).days + 1)]


def over_everywhere(edition: Edition, day: date) -> datetime:
    return day_begins(edition, LATEST_ZONE, day + DAY)


def counts_until(edition: Edition, zone: str, day: date, begun_at: datetime) -> datetime | None:
    """When a daily begun now turns into an archive game. None if it is one already."""
    if today(edition, zone, begun_at) > day:
        return None
    return day_begins(edition, zone, day + 2 * DAY)


def still_counts(deadline: datetime | None, now: datetime) -> bool:
    """Whether a begun daily would count if it were finished now. `deadline` is what `counts_until` gave."""
    return deadline is not None and now < deadline


def daily_number(edition: Edition, day: date) -> int:
    return (day - edition.day_zero).days


def numbered_day(edition: Edition, number: int) -> date:
    return edition.day_zero + number * DAY
