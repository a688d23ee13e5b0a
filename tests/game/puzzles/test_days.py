from datetime import datetime

import pytest
import time_machine

from game.models import Server
from tests.support.puzzles import answer_of, refusal

# 10 January 2027 is Unlimited's #d2031 and Daily Word's #375.
AHEAD, BEHIND = "Pacific/Kiritimati", "Pacific/Pago_Pago"


@pytest.fixture
def clock(db):
    Server.objects.update_or_create(id=1, defaults={"founded_at": datetime.fromisoformat("2027-01-01T12:00Z")})
    with time_machine.travel("2027-01-10 10:30Z", tick=False) as traveller:
        yield traveller


def test_unlimited_follows_the_players_clock_and_daily_word_follows_prague(clock, player, friend):
    for who, zone, number in [(player, AHEAD, 2032), (friend, BEHIND, 2030)]:
        assert who.open(mode="daily", timezone=zone)["number"] == number
        assert who.open(mode="daily", edition="daily-word")["number"] == 375


@pytest.mark.parametrize(
    ("edition", "midnight"),
    [
        ("daily-word", "2027-03-27T23:00:00Z"),
        ("daily-word", "2027-03-28T22:00:00Z"),
        ("daily-word", "2027-10-30T22:00:00Z"),
        ("daily-word", "2027-10-31T23:00:00Z"),
        ("unlimited", "2027-03-14T05:00:00Z"),
        ("unlimited", "2027-03-15T04:00:00Z"),
        ("unlimited", "2027-11-07T04:00:00Z"),
        ("unlimited", "2027-11-08T05:00:00Z"),
    ],
)
def test_the_daily_changes_at_midnight_around_summer_time(clock, player, edition, midnight):
    clock.move_to(midnight)
    clock.shift(-1)
    before = player.open(edition=edition, mode="daily", timezone="America/New_York")
    assert player.get(f"/api/today?edition={edition}").json()["next_at"] == midnight
    clock.shift(1)
    assert player.open(edition=edition, mode="daily")["number"] == before["number"] + 1


def test_the_zone_is_utc_until_given_and_then_remembered(clock, player):
    clock.move_to("2027-01-10 20:00Z")
    assert player.open(mode="daily")["number"] == 2031
    assert player.open(mode="daily", timezone="Asia/Calcutta")["number"] == 2032
    assert player.open(mode="daily")["number"] == 2032


@pytest.mark.parametrize("zone", ["Mars/Olympus", "", "../../etc/passwd", "Europe", "localtime", "a\0b"])
def test_an_unknown_time_zone_is_invalid(player, zone):
    assert refusal(player.post("/api/games", edition="unlimited", mode="daily", timezone=zone)) == (422, "invalid")


@pytest.mark.parametrize(
    ("finished", "counts"), [("2027-01-11 00:01Z", True), ("2027-01-11 23:59Z", True), ("2027-01-12 00:00Z", False)]
)
def test_a_game_begun_on_its_day_counts_if_finished_by_the_end_of_the_next(clock, player, finished, counts):
    clock.move_to("2027-01-10 23:59Z")
    game = player.open(mode="daily")
    player.hint(game, 1)
    clock.move_to(finished)
    assert player.get("/api/today?edition=unlimited").json()["unfinished"] == (game["puzzle"] if counts else None)
    won = player.play(game, answer_of(game))
    assert (won["number"], won["counts"]) == (2031, counts)


def test_a_daily_only_opened_on_its_day_is_an_archive_game(clock, player):
    game = player.open(mode="daily")
    clock.move_to("2027-01-11 00:01Z")
    assert player.play(game, answer_of(game))["counts"] is False


def test_changing_zone_neither_replays_a_day_nor_opens_one_that_has_begun_nowhere(clock, player):
    game = player.open(mode="daily", timezone="UTC")
    won = player.play(game, answer_of(game))
    clock.move_to("2027-01-11 05:00Z")
    assert player.open(mode="daily", timezone=BEHIND) == won
    response = player.post("/api/games", puzzle="unlimited-en-2033", timezone=AHEAD)
    assert refusal(response) == (422, "not_open")
    assert response.json()["opens_at"] == "2027-01-11T10:00:00+00:00"


def test_a_link_to_a_friends_later_day_is_not_open_yet(clock, player, friend):
    theirs = friend.open(mode="daily", timezone=AHEAD)
    for path in ("/api/games", "/api/rooms"):
        assert refusal(player.post(path, puzzle=theirs["puzzle"], timezone=BEHIND)) == (422, "not_open")


def test_the_archive_reaches_back_to_the_servers_first_day(clock, player):
    assert player.open(puzzle="daily-word-cs-366")["number"] == 366
    assert refusal(player.post("/api/games", puzzle="daily-word-cs-365")) == (404, "not_found")
