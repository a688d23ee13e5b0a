from calendar import monthrange
from dataclasses import dataclass
from datetime import date

from game.rules.calendar import DAY


@dataclass(frozen=True)
class Month:
    """One month of those that a page can turn through, from the day `earliest` to the day `latest`."""

    first: date
    earliest: date
    latest: date

    @classmethod
    def nearest(cls, wanted: date, earliest: date, latest: date) -> "Month":
        earliest = min(earliest, latest)
        return cls(min(max(wanted, earliest), latest).replace(day=1), earliest, latest)

    @property
    def days(self) -> list[date]:
        return [self.first + offset * DAY for offset in range(monthrange(self.first.year, self.first.month)[1])]

    @property
    def days_in_range(self) -> list[date]:
        return [day for day in self.days if self.earliest <= day <= self.latest]

    @property
    def previous(self) -> date | None:
        return self.first - DAY if self.earliest < self.first else None

    @property
    def following(self) -> date | None:
        last = self.days[-1]
        return last + DAY if last < self.latest else None


@dataclass(frozen=True)
class Week(Month):
    """Monday to Sunday. A page turns through weeks just as it does through months."""

    @classmethod
    def nearest(cls, wanted: date, earliest: date, latest: date) -> "Week":
        earliest = min(earliest, latest)
        day = min(max(wanted, earliest), latest)
        return cls(day - day.weekday() * DAY, earliest, latest)

    @property
    def days(self) -> list[date]:
        return [self.first + offset * DAY for offset in range(7)]
