from datetime import UTC, datetime

import pytest
from icalendar import Calendar

from accounts.models import Receiver
from tests.support.accounts import download, me, sign_in, sign_out, sign_up
from tests.support.boards import Person
from tests.support.outbox import run_jobs
from tests.support.puzzles import refusal
from tests.support.receivers import PushBrowser


@pytest.fixture
def phone(guest, listener):
    guest.change(remind_at="12:00")
    return PushBrowser(listener).subscribe(guest)


def days_pass(clock, count):
    for _ in range(count):
        clock.wait(days=1)
        run_jobs()


def test_it_comes_at_the_chosen_time_on_both_sides_of_a_change_of_clocks_and_names_the_streak(clock, listener):
    ada = Person("Ada", zone="Europe/Prague")
    clock.move_to(datetime(2027, 3, 26, 12, tzinfo=UTC))
    ada.change(remind_at="19:00")
    phone = PushBrowser(listener).subscribe(ada)
    ada.daily(1, language="de")
    for day, hour, count in [(26, 18, 0), (27, 17, 0), (27, 18, 1), (28, 16, 1), (28, 17, 2)]:
        clock.move_to(datetime(2027, 3, day, hour, tzinfo=UTC))
        run_jobs()
        assert len(phone.notifications()) == count
    first, second = phone.notifications()
    assert first == {"title": "Wordle Unlimited", "body": "Your streak of 1 day is at stake.", "path": "/unlimited/de/"}
    assert second["body"] == "Today's word is waiting for you."


def test_none_comes_on_a_day_off_or_once_it_is_switched_off(guest, phone, clock):
    guest.daily(1)
    guest.ok(guest.call("PATCH", "/api/stats", {"edition": "unlimited", "days_off": [4]}))
    days_pass(clock, 1)
    guest.change(remind_at=None)
    days_pass(clock, 1)
    assert (phone.notifications(), me(guest)["remind_at"]) == ([], None)


def test_they_stop_after_seven_in_a_row_until_the_player_plays_again(guest, phone, clock):
    days_pass(clock, 9)
    assert len(phone.notifications()) == 7
    guest.begin(guest.open())
    days_pass(clock, 1)
    assert len(phone.notifications()) == 8


def test_a_duels_result_and_a_rematch_each_open_their_game_unless_switched_off(guest, phone, ada):
    duel = guest.ok(guest.post("/api/duels", edition="unlimited"))["duel"]
    for person, guesses in [(guest, 1), (ada, 2)]:
        for _ in range(3):
            person.finish(person.open(duel=duel), guesses)
    rematch = ada.ok(ada.post("/api/duels", rematch=duel))["duel"]
    guest.change(reminders_off=["duels"])
    for person in (guest, ada):
        for _ in range(3):
            person.finish(person.open(duel=rematch), 1)
    run_jobs()
    assert [(each["title"], each["path"]) for each in phone.notifications()] == [
        ("You beat Ada", f"/duel/{duel}"),
        ("Your move against Ada", f"/duel/{rematch}/play"),
    ]


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_forgotten(phone, listener, clock, status):
    listener.replies[phone.path] = [(status, {})]
    days_pass(clock, 1)
    assert not Receiver.objects.exists()


def test_a_subscription_follows_a_guest_is_exported_without_its_secrets_and_ends_on_signing_out(guest, phone, listener):
    sign_up(guest)
    assert (me(guest)["remind_at"], len(download(guest)["push_subscriptions"])) == ("12:00", 1)
    assert phone.path not in str(download(guest))
    sign_in(laptop := Person())
    other = PushBrowser(listener, "/push/two").subscribe(laptop)
    sign_out(guest)
    assert Receiver.objects.get().address == listener.address(other.path)
    laptop.ok(laptop.call("DELETE", "/api/push", {"endpoint": listener.address(other.path)}))
    assert not Receiver.objects.exists()


def test_bad_subscriptions_and_times_are_refused(guest, listener):
    good = PushBrowser(listener).subscription
    for wrong in [{"endpoint": "https://example.org/x"}, {"keys": good["keys"] | {"p256dh": "B" * 87}}]:
        assert refusal(guest.post("/api/push", **good | wrong)) == (422, "invalid")
    assert refusal(guest.call("PATCH", "/api/me", {"remind_at": "25:00"})) == (422, "invalid")


def test_the_calendar_entry_is_daily_on_the_calendars_own_clock(guest):
    [event] = Calendar.from_ical(guest.page("/reminders/daily.ics?time=08:30").content).events
    assert (event.start.isoformat(), event["rrule"]["freq"]) == ("2027-03-10T08:30:00", ["DAILY"])
