"""A group's past days, its recaps and the table that it shares. The group begins on Wednesday 10 March."""

from datetime import date

import pytest
from django.utils.html import strip_tags

from game.models import Puzzle
from leaderboard.templatetags.boards import in_words
from tests.support.boards import LOSS, Person
from tests.support.markup import elements


@pytest.fixture
def group(ada, bob, guest):
    family = ada.start_group()
    bob.join(family)
    guest.join(family)
    return family


def day_of(viewer, group, day):
    page = viewer.page(f"{group.path}?day={day}")
    return page.context["day"].day, 'id="turn-back"' in page.text, 'id="turn-on"' in page.text


def test_yesterday_has_everyones_grids_with_letters_only_for_those_who_finished_it(group, ada, bob, guest, clock):
    ada.daily(3)
    bob.daily(1)
    answer = Puzzle.objects.get().answer
    clock.wait(days=1)
    guest.daily(1)

    def last_rows(viewer):
        grids = viewer.page(f"{group.path}?day=2027-03-10").context["grids"]
        return [(member.name, *grid.rows[-1]) for member, grid in grids]

    assert last_rows(ada) == [("Bob", answer, "ccccc"), ("Ada", answer, "ccccc")]
    assert last_rows(guest) == [("Bob", None, "ccccc"), ("Ada", None, "ccccc")]


def test_the_days_go_from_the_groups_first_to_the_viewers_today(group, ada, clock):
    clock.wait(days=2)
    assert day_of(ada, group, "0001-01-01") == (10, False, True)
    assert day_of(ada, group, "2027-03-11") == (11, True, True)
    assert day_of(ada, group, "9999-12-31") == day_of(ada, group, "") == (12, True, False)


@pytest.mark.parametrize("query", ["?day=2027-02-30", "live?day=%00", "week/?week=soon"])
def test_a_bad_date_is_refused(group, ada, query):
    assert ada.get(group.path + query).status_code == 422


def test_the_days_table_is_shared_with_scores_and_no_secret(group, ada, bob, guest):
    def shared():
        return [each["data-share"] for each in elements(guest.page(group.path), "button") if "data-share" in each]

    guest.begin(guest.open(mode="daily"))
    assert shared() == []
    bob.daily(LOSS)
    ada.hint(ada.open(mode="daily"), 1)
    ada.daily(2)
    assert shared()[0].splitlines() == [
        "Family · Wordle Unlimited #d2090",
        "🥇 Ada 2/6 · 1 hint",
        "▫️ Bob X/6",
        f"http://testserver{Puzzle.objects.get().path}",
    ]


def test_a_week_has_a_leader_and_once_it_is_over_a_winner(group, ada, bob, guest, clock):
    assert ada.page(f"{group.path}week/").context["table"].recap is None
    clock.wait(days=4)
    ada.dailies(clock, 3, 3, 4, 3, 3)
    bob.dailies(clock, 1, None, LOSS, 4, 4)
    assert "<bdi>Ada</bdi> is in the lead" in ada.page(f"{group.path}week/").text
    assert "Last week" not in ada.page(group.path).text
    clock.wait(days=1)
    page = guest.page(f"{group.path}week/?week=2027-03-14")
    recap = page.context["table"].recap
    assert (recap.leaders, float(recap.average), recap.toughest_day) == (["Ada"], 3, date(2027, 3, 12))
    assert (recap.best_solvers, recap.best_solve, recap.keenest, recap.most_solved) == (["Bob"], 1, ["Ada"], 5)
    assert all("<bdi>Ada</bdi> takes the crown" in each.text for each in (page, guest.page(group.path)))


def test_a_month_is_won_only_when_it_is_over_for_everyone(group, ada, bob, clock):
    for person in (ada, bob):
        person.daily(2)
    bob.change(timezone="Pacific/Pago_Pago")
    clock.wait(days=21, hours=13)
    assert "Bob is in the lead" in strip_tags(ada.page(f"{group.path}month/?month=2027-03").text)
    clock.wait(hours=11)
    front = strip_tags(ada.page(group.path).text)
    assert "Last month" in front
    assert "Ada and Bob share the win" in front


def test_many_names_are_cut_short_and_stay_text():
    assert in_words(["<i>", "Ben", "Cy", "Di"]) == "<bdi>&lt;i&gt;</bdi>, <bdi>Ben</bdi> and 2 others"


def test_each_members_own_clock_says_whether_they_missed_a_day(ada, clock):
    group = ada.start_group()
    Person("Tomo", zone="Asia/Tokyo").join(group)
    Person("Lani", zone="Pacific/Honolulu").join(group)
    ada.daily(3)

    def absent():
        page = ada.page(f"{group.path}?day=2027-03-10").context
        return page["awaited"], page["missed"]

    assert absent() == (["Tomo", "Lani"], [])
    clock.wait(hours=4)
    assert absent() == (["Lani"], ["Tomo"])
    assert "Still to play: Lani<" in ada.page("/").text
    clock.wait(hours=10)
    assert absent() == (["Lani"], ["Tomo"])
    clock.wait(hours=10)
    assert absent() == ([], ["Tomo", "Lani"])


def test_yesterdays_begun_daily_is_offered_for_as_long_as_it_counts(group, ada, bob, clock):
    game = ada.begin(ada.open(mode="daily"))
    path = f"{group.path}?day=2027-03-10"
    clock.wait(days=1)
    bob.begin(bob.open(puzzle=game["puzzle"]))
    for page in (path, "/"):
        assert "It still counts" in ada.page(page).text
        assert "It still counts" not in bob.page(page).text
    assert f'href="/p/{game["puzzle"]}"' in ada.page("/").text
    assert ["just for fun" in each.page(path).text for each in (ada, bob)] == [False, True]
    assert "Still playing" in bob.page(path).text
    assert bob.ok(bob.get("/api/today?edition=unlimited"))["unfinished"] is None
    clock.wait(days=1)
    assert "It still counts" not in ada.page(path).text + ada.page("/").text
    assert "Unfinished" in bob.page(path).text
