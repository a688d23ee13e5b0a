from datetime import datetime, timedelta
from typing import Any
from uuid import NAMESPACE_URL, uuid5

from django.http import HttpResponse
from django.utils import timezone


def repeating_event(
    name: str, title: str, link: str, first: datetime, length: timedelta, how_often: str
) -> HttpResponse:
    """Return a calendar file. If `first` has no time zone, the event follows the calendar's own clock."""
    # Imported late, because it would add to the start of every process.
    from icalendar import Alarm, Calendar, Event

    calendar, event, alarm = Calendar(), Event(), Alarm()
    parts: list[tuple[Any, dict[str, Any]]] = [
        (calendar, {"prodid": "-//Wordrace//EN", "version": "2.0"}),
        (event, {"uid": str(uuid5(NAMESPACE_URL, link)), "summary": title, "description": link, "url": link}),
        (event, {"dtstamp": timezone.now(), "dtstart": first, "duration": length, "rrule": {"freq": how_often}}),
        (alarm, {"action": "DISPLAY", "description": title, "trigger": timedelta()}),
    ]
    for part, facts in parts:
        for field, value in facts.items():
            part.add(field, value)
    event.add_component(alarm)
    calendar.add_component(event)
    calendar.add_missing_timezones()
    headers = {"Content-Disposition": f'attachment; filename="{name}.ics"'}
    return HttpResponse(calendar.to_ical(), content_type="text/calendar; charset=utf-8", headers=headers)
