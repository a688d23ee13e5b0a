from dataclasses import dataclass
from datetime import date

from game.rules.calendar import DAY
from leaderboard.rules.months import Month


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
