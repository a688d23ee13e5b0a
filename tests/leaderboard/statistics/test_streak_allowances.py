"""Days off, travel, and a streak carried over far from UTC."""

from datetime import UTC, datetime

import pytest

from accounts.models import Player
from tests.support.accounts import download, sign_up
from tests.support.boards import LOSS, Person


def take_off(person, days, edition="unlimited"):
    return person.call("PATCH", "/api/stats", {"edition": edition, "days_off": days})


def test_days_off_change_ones_own_streak_and_no_board(ada, clock):
    ada.dailies(clock, 3, 3, None, LOSS, 3, 3, 3)
    assert (ada.stats()["days_off"], ada.stats()["streak"]) == ([], 3)
    stats = ada.ok(take_off(ada, [7, 6, 6]))
    assert (stats["days_off"], stats["streak"], stats["best_streak"], stats["count_streak"]) == ([6, 7], 5, 5, True)
    assert ada.board("streaks") == [(1, "Ada", 3)]
    assert ada.stats("daily-word")["days_off"] == []
    assert ada.count_streak(True)["days_off"] == [6, 7]
    assert ada.ok(take_off(ada, []))["streak"] == 3


@pytest.mark.parametrize("days", [[1, 2, 3, 4], [0], [8], ["1"], [True], [1.5], 6, None])
def test_bad_days_off_are_refused_and_change_nothing(ada, days):
    take_off(ada, [3])
    assert take_off(ada, days).json()["code"] == "invalid"
    assert ada.stats()["days_off"] == [3]


def test_days_off_follow_a_guest_into_an_account_and_its_export(guest):
    take_off(guest, [6])
    sign_up(guest)
    assert download(guest)["player"]["days_off"] == {"unlimited": [6]}


def test_a_carried_streak_goes_on_across_days_off_chosen_later(guest, clock):
    guest.dailies(clock, 3, None, None, 3, 3, 3)
    guest.client.post("/stats/carry-over/", {"played": 10, "won": 10, "streak": 10})
    assert guest.ok(take_off(guest, [6, 7]))["streak"] == 14


def test_the_day_lost_between_los_angeles_and_sydney_breaks_no_streak(clock):
    clock.move_to(datetime(2027, 3, 10, 4, tzinfo=UTC))
    ada = Person("Ada", registered=True, zone="America/Los_Angeles")
    ada.dailies(clock, 3, 3)
    clock.wait(hours=28)
    ada.change(timezone="Australia/Sydney")
    ada.daily(3)
    assert sorted(game.puzzle.day.day for game in ada.row.games.all()) == [8, 9, 11]
    assert (ada.stats()["streak"], ada.stats()["best_streak"], ada.board("streaks")) == (3, 3, [(1, "Ada", 3)])
    ada.change(timezone="America/Los_Angeles")
    assert ada.stats()["best_streak"] == 3


@pytest.mark.parametrize("told_early", [True, False])
@pytest.mark.parametrize(("zone", "hour"), [("America/Los_Angeles", 3), ("Pacific/Auckland", 20)])
def test_a_streak_carried_over_far_from_utc_grows_with_todays_win(player, clock, zone, hour, told_early):
    clock.move_to(datetime(2027, 3, 10, hour, tzinfo=UTC))
    if told_early:
        player.ok(player.call("PUT", "/api/me/timezone", {"timezone": zone}))
    sign_up(player)
    player.client.post("/stats/carry-over/", {"played": 50, "won": 45, "streak": 40})
    game = player.open(mode="daily", timezone=zone)
    player.play(game, Player.objects.get().games.get().puzzle.answer)
    assert player.ok(player.get("/api/stats?edition=unlimited"))["streak"] == 41


def test_one_day_off_is_added_or_removed_without_touching_the_others(ada):
    def change(**one):
        return ada.call("PATCH", "/api/stats", {"edition": "unlimited", **one}).json()

    take_off(ada, [6, 7])
    assert change(add_day_off=3)["days_off"] == change(add_day_off=3)["days_off"] == [3, 6, 7]
    assert change(add_day_off=1)["code"] == "invalid"
    assert change(remove_day_off=6)["days_off"] == [3, 7]


@pytest.mark.parametrize(
    ("zone", "days", "regained"), [("Asia/Tokyo", 2, 3), ("Asia/Tokyo", 3, None), ("UTC", 2, None)]
)
def test_after_a_flight_the_pages_say_that_a_win_brings_the_streak_back(ada, clock, zone, days, regained):
    ada.dailies(clock, 3, 3, 3)
    clock.wait(days=days)
    ada.change(timezone=zone)
    assert (ada.stats()["streak"], ada.stats().get("streak_to_regain")) == (0, regained)
    for page in ("/", "/stats/"):
        assert ("your streak of 3 is back" in ada.page(page).text) == bool(regained)
    ada.daily(3)
    assert (ada.stats()["streak"], ada.stats().get("streak_to_regain")) == ((regained or 0) + 1, None)


def test_home_says_that_finishing_yesterdays_daily_brings_the_streak_back(ada, clock):
    ada.dailies(clock, 3, 3, None)
    ada.begin(ada.open(mode="daily"))
    clock.wait(days=1)
    assert "Solve it today and your streak of 2 is back" in ada.page("/").text
