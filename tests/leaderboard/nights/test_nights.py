from datetime import UTC, datetime
from uuid import uuid4

from django.utils import timezone
from icalendar import Calendar

from game.guesses.services import submit_guess
from game.models import Game, Process, Room
from game.rooms.joining import Arrival, join
from tests.support.boards import Person, words_for
from tests.support.outbox import run_jobs
from tests.support.receivers import PushBrowser
from tests.support.seating import start_round


def race_all_rounds(room, clock, guesses):
    process = Process.objects.create(id=uuid4(), seen_at=timezone.now()).id
    host, _other = (
        each.seat for each in join([Arrival(room.id, each.row, None, None, uuid4(), process) for each in guesses])
    )
    assert Room.objects.get(id=room.id).host_id == host.id
    for number in range(1, room.series_length + 1):
        start_round(room.id, host.id, number)
        clock.wait(seconds=5)
        puzzle = room.rounds.get(number=number).puzzle
        for person, count in guesses.items():
            for row, word in enumerate(words_for(puzzle, count), 1):
                submit_guess(Game.objects.get(player=person.row, puzzle=puzzle).id, word, row)


def test_the_room_opens_by_itself_everyone_is_called_and_the_winner_is_kept(ada, clock, listener):
    bob = Person("Bob", zone="America/New_York").join(group := ada.start_group("Office"))
    phone = PushBrowser(listener).subscribe(bob)
    ada.set_group(group, timezone="Europe/Prague", night={"weekday": 3, "time": "17:00"}, chat_url=listener.address())
    run_jobs()
    assert "Next race night: Wednesday, 11 a.m." in bob.page("/").text
    clock.move_to(datetime(2027, 3, 10, 15, 49, tzinfo=UTC))
    run_jobs()
    assert not Room.objects.exists()
    clock.wait(minutes=1)
    run_jobs()
    run_jobs()
    room = Room.objects.get()
    assert listener.posts()[1].endswith(f"starts at 17:00. The room is open:\nhttp://testserver{room.path}")
    assert phone.notifications() == [{"title": "Race night at 11:00", "body": "Office", "path": room.path}]
    clock.wait(minutes=12)
    assert room.path in ada.page("/").text

    race_all_rounds(room, clock, {bob: 1, ada: 2})
    run_jobs()
    assert listener.posts()[2].splitlines()[1:3] == ["🥇 Bob", "🥈 Ada"]
    Room.objects.all().delete()
    honours = ada.page(f"{group.path}honours/").context
    [(race, winners)] = honours["races"]
    assert (honours["nights"], winners, ada.get(race.series.path).status_code) == ([("Bob", 1)], ["Bob"], 200)


def test_the_calendar_entry_keeps_the_groups_hour_across_summer_time(ada):
    group = ada.start_group("A; b, c")
    assert ada.get(f"{group.path}night.ics").status_code == 404
    ada.set_group(group, timezone="Europe/Prague", night={"weekday": 5, "time": "17:00"})
    calendar = Calendar.from_ical(ada.page(f"{group.path}night.ics").content)
    [event] = calendar.events
    assert (str(event["summary"]), event["rrule"]["freq"]) == ("Race night: A; b, c", ["WEEKLY"])
    assert (event.start.isoformat(), [each.tz_name for each in calendar.timezones]) == (
        "2027-03-12T17:00:00+01:00",
        ["Europe/Prague"],
    )
