from datetime import UTC, datetime
from importlib import import_module

from django.apps import apps

from leaderboard.models import Group, PlayedDay
from tests.support.accounts import download
from tests.support.boards import LOSS, Person
from tests.support.outbox import run_jobs
from tests.support.puzzles import refusal

MONDAY = datetime(2027, 3, 1, 12, tzinfo=UTC)
WEEK = "week=2027-03-01"


def office(clock, owner, *others):
    clock.move_to(MONDAY)
    group = owner.start_group()
    owner.set_group(group, days=[1, 2, 3, 4, 5])
    for each in others:
        each.join(group)
    return group


def play(clock, results):
    """Each person's results, day by day from today. It ends on the day after the last."""
    for day in zip(*results.values(), strict=True):
        for person, guesses in zip(results, day, strict=True):
            if guesses:
                person.daily(guesses)
        clock.wait(days=1)


def test_other_days_count_for_nothing_and_the_worst_day_in_four_is_dropped(ada, bob, clock):
    group = office(clock, ada, bob)
    play(clock, {ada: [2, 3, None, 2, 1, None, None], bob: [3, 3, 3, 3, 3, 1, 1]})
    assert ada.table(group, WEEK) == [(1, "Ada", 2), (2, "Bob", 3)]


def test_days_count_from_joining_and_under_a_third_of_them_is_unranked(ada, bob, guest, clock):
    group = office(clock, ada)
    play(clock, {ada: [3, 3, 3]})
    bob.join(group)
    play(clock, {ada: [3], bob: [2]})
    guest.join(group)
    play(clock, {ada: [3], bob: [2], guest: [1]})
    assert ada.table(group, WEEK) == [(1, "Bob", 2), (2, "Ada", 3), (None, "Gus", 1)]


def test_a_finished_weeks_winner_outlasts_their_leaving_and_a_change_of_settings(ada, bob, clock):
    group = office(clock, ada, bob)
    play(clock, {ada: [2, 2, 2, 2, 2, 1, 1], bob: [1, 1, 1, 1, 1, None, None]})
    bob.manage(group, "leave")
    ada.set_group(group, days=[6, 7], edition="daily-word")
    assert ada.table(group, WEEK) == [(1, "Bob", 1), (2, "Ada", 2)]
    assert "Bob" in ada.page(f"{group.path}honours/").text
    assert len(download(bob)["group_tables"]) == 1
    bob.user.delete()
    assert ada.table(group, WEEK)[0] == (1, "A former member", 1)


def test_the_groups_streak_takes_any_members_win_and_skips_its_days_off(ada, bob, clock):
    group = office(clock, ada, bob)
    play(clock, {ada: [1, LOSS, 1, None, 1, None, None], bob: [None, None, None, 1, None, None, None]})

    def streak():
        return ada.ok(ada.get(f"/api/groups/{group.id}"))["streak"]

    assert streak() == 3
    bob.daily(1)
    bob.manage(group, "leave")
    assert streak() == 4
    assert "4 days in a row" in ada.page("/").text
    clock.wait(days=2)
    assert streak() == 0


def test_an_upgrade_keeps_the_streak_and_the_champions_of_the_rule_that_they_won_under(ada, bob, clock):
    clock.move_to(MONDAY)
    bob.join(group := ada.start_group())
    play(clock, {ada: [1, 1, 1, 1, 1, 1, None], bob: [1, 1, 1, 1, 2, 2, 2]})
    PlayedDay.objects.all().delete()
    import_module("leaderboard.migrations.0006_what_groups_have_played").remember_the_past(apps, None)
    run_jobs()
    assert [name for _table, name in ada.page(f"{group.path}honours/").context["champions"]] == ["Bob"]
    assert ada.ok(ada.get(f"/api/groups/{group.id}"))["streak"] == 7


def test_the_boards_tab_leaves_weeks_and_months_to_the_table(ada):
    group = ada.start_group()
    assert ada.get(f"{group.path}boards/?board=week").url.startswith(f"{group.path}week/")
    assert "board=month" not in ada.page(f"{group.path}boards/").text


def test_a_program_can_make_join_and_change_a_group(ada, bob):
    made = ada.ok(ada.post("/api/groups", name="Office", edition="daily-word", language="sk"))
    assert (made["days"], made["chat"], made["night"], made["timezone"]) == ([1, 2, 3, 4, 5, 6, 7], None, None, "UTC")
    assert bob.ok(bob.post("/api/groups/join", invite=made["invite"])) == made
    path = f"/api/groups/{made['id']}"
    assert refusal(bob.call("PATCH", path, {"name": "Mine"})) == (403, "forbidden")
    assert refusal(Person().get(path)) == (404, "not_found")
    for wrong in [{"days": []}, {"timezone": "Mars"}, {"chat_url": "https://example.org/"}, {"night": {"weekday": 8}}]:
        assert refusal(ada.call("PATCH", path, wrong | {"name": "Changed"})) == (422, "invalid")
    assert Group.objects.get().name == "Office"
