from datetime import UTC, datetime

import pytest

from game.models import Game, Puzzle, Server
from tests.support.markup import elements
from tests.support.players import misses

NOW = datetime(2027, 1, 10, 23, 30, tzinfo=UTC)
# The number of each edition's daily of 31 December 2026, so that January's follow from the date.
NEW_YEARS_EVE = {"unlimited": 2021, "daily-word": 365}


@pytest.fixture(autouse=True)
def _a_server_founded_in_november(db, time_machine):
    time_machine.move_to(NOW)
    Server.objects.update_or_create(id=1, defaults={"founded_at": datetime(2026, 11, 20, 15, tzinfo=UTC)})


def january(day, edition="unlimited", language="en"):
    return f"{edition}-{language}-{NEW_YEARS_EVE[edition] + day}"


def days(player, path="/unlimited/archive/"):
    """Each day's link, with its state."""
    response = player.client.get(path)
    assert response.status_code == 200
    return {link["href"]: link["data-state"] for link in elements(response, "a") if "data-state" in link}


def answer(game):
    return Puzzle.objects.get(key=game["puzzle"]).answer


def win(player, key):
    game = player.open(puzzle=key)
    return player.play(game, answer(game))


def test_the_calendar_shows_won_lost_begun_and_unplayed(player, friend):
    win(player, january(1))
    lost, begun, hinted, _only_opened = (player.open(puzzle=january(day)) for day in (2, 3, 4, 5))
    player.play(lost, *misses(answer(lost))[:6])
    player.play(begun, misses(answer(begun))[0])
    player.hint(hinted, 1)
    win(friend, january(6))
    states = ["won", "lost", "begun", "begun", *["unplayed"] * 6]
    assert days(player) == {f"/p/{january(day)}": state for day, state in enumerate(states, 1)}
    assert 'aria-label="Jan. 2, 2027: lost"' in player.client.get("/unlimited/archive/").text


def test_each_edition_and_language_has_its_own_calendar(player):
    win(player, january(3, "daily-word", "sk"))
    assert days(player, "/daily-word/sk/archive/")[f"/p/{january(3, 'daily-word', 'sk')}"] == "won"
    for path in ("/daily-word/cs/archive/", "/daily-word/archive/", "/unlimited/archive/"):
        assert set(days(player, path).values()) == {"unplayed"}


@pytest.mark.parametrize(
    ("edition", "zone", "today"),
    [
        ("unlimited", "Pacific/Kiritimati", 11),
        ("unlimited", "Pacific/Pago_Pago", 10),
        ("daily-word", "Pacific/Pago_Pago", 11),
    ],
)
def test_it_ends_on_the_players_today_and_the_next_day_cannot_be_opened(player, edition, zone, today):
    player.call("PATCH", "/api/me", {"timezone": zone})
    assert list(days(player, f"/{edition}/archive/"))[-1] == f"/p/{january(today, edition)}"
    assert player.open(puzzle=january(today, edition))["status"] == "playing"
    for route in ("/api/games", "/api/rooms"):
        assert player.post(route, puzzle=january(today + 1, edition)).json()["code"] == "not_open"


def test_it_begins_on_the_servers_first_day(player):
    assert next(iter(days(player, "/unlimited/archive/?month=2026-11"))) == "/p/unlimited-en-1980"
    assert player.open(puzzle="unlimited-en-1980")["status"] == "playing"
    assert player.post("/api/games", puzzle="unlimited-en-1979").status_code == 404


@pytest.mark.parametrize(
    ("month", "steps"),
    [
        ("2026-11", {"next": "?month=2026-12"}),
        ("2026-12", {"prev": "?month=2026-11", "next": "?month=2027-01"}),
        ("2027-01", {"prev": "?month=2026-12"}),
    ],
)
def test_months_lead_to_their_neighbours(client, month, steps):
    links = elements(client.get("/unlimited/archive/", {"month": month}), "a")
    assert {link["rel"]: link["href"] for link in links if "rel" in link} == steps


@pytest.mark.parametrize(
    "rest", ["archive/?month=2027-02", "archive/?month=2026-10", "archive/?month=%00", "xx/archive/"]
)
def test_a_month_or_language_outside_the_archive_is_not_found(client, rest):
    assert client.get(f"/unlimited/{rest}").status_code == 404


def test_looking_at_the_calendar_draws_no_word(player):
    assert len(days(player, "/unlimited/archive/?month=2026-12")) == 31
    assert not Puzzle.objects.exists()


def test_any_day_can_be_raced(player):
    assert f"/race/?puzzle={january(4)}" in days(player, "/unlimited/archive/?race=1")
    player.open_room(puzzle=january(4))
    assert Puzzle.objects.get(key=january(4)).day.day == 4


@pytest.mark.parametrize("edition", NEW_YEARS_EVE)
def test_an_archive_game_counts_in_no_statistics_or_streak(player, edition):
    today = player.open(edition=edition, mode="daily")
    assert player.play(today, answer(today))["counts"]
    assert not win(player, f"{edition}-en-{today['number'] - 1}")["counts"]
    assert Game.objects.filter(counts=True).count() == 1
    statistics = player.ok(player.get(f"/api/stats?edition={edition}&language=en"))
    assert [statistics[figure] for figure in ("played", "won", "streak", "best_streak")] == [1, 1, 1, 1]


@pytest.mark.parametrize(("finished_on", "counts"), [(11, True), (12, False)])
def test_a_daily_turns_into_an_archive_game_after_the_next_day(player, time_machine, finished_on, counts):
    game = player.open(puzzle=january(10))
    game = player.play(game, misses(answer(game))[0])
    time_machine.move_to(NOW.replace(day=finished_on))
    assert player.play(game, answer(game))["counts"] is counts
    assert days(player)[f"/p/{january(10)}"] == "won"
