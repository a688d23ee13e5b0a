import re
from datetime import UTC, datetime

from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.models import Puzzle, Room, Seat
from tests.support.boards import LOSS, Person
from tests.support.markup import elements

OFFER = "Bring your streak from another game"


def states(person):
    return [each["data-state"] for each in elements(person.page("/"), "section") if "data-state" in each]


def links(person):
    return [each["href"] for each in elements(person.page("/"), "a")]


def test_a_mere_visitor_costs_two_reads_and_is_offered_a_race(clock, client):
    with CaptureQueriesContext(connection) as queries:
        page = client.get("/")
    assert [query["sql"].split()[0] for query in queries] == ["SELECT"] * 2
    (button,) = [each for each in elements(page, "button") if "data-race-now" in each]
    assert (button["data-edition"], button["data-language"]) == ("unlimited", "en")
    assert OFFER in page.text


def test_a_daily_is_unplayed_then_begun_then_done_and_new_the_next_day(clock, ada):
    game = ada.open(mode="daily")
    assert states(ada) == ["unplayed", "unplayed"]
    game = ada.begin(game)
    assert states(ada) == ["playing", "unplayed"]
    assert "5 guesses left" in ada.page("/").text
    ada.finish(game, 3)
    ada.daily(LOSS, edition="daily-word")
    assert states(ada) == ["won", "lost"]
    assert "Solved, 3/6" in ada.page("/").text
    clock.wait(days=1)
    assert states(ada) == ["unplayed", "unplayed"]
    assert Puzzle.objects.count() == 2


def test_grids_have_marks_and_no_letters(ada, bob):
    bob.join(ada.start_group()).daily(2)
    ada.daily(3)
    today = ada.page("/").text.partition('id="today"')[2].partition('class="hero')[0]
    assert re.findall(r'class="tile" data-mark="."[^>]*>([^<]*)<', today) == [""] * 5 * (3 + 3 + 2)


def test_each_daily_changes_on_its_own_clock(clock):
    dailies = Person(zone="Asia/Tokyo").page("/").context["home"].dailies
    assert [each.next_at for each in dailies] == [
        datetime(2027, 3, 10, hour, tzinfo=UTC) for hour in (15, 23, 15, 15, 15)
    ]


def test_the_streak_shows_unless_it_is_hidden(clock, ada):
    ada.dailies(clock, 3, 4, None)
    assert "2 days in a row" in ada.page("/").text
    ada.count_streak(False)
    assert "in a row" not in ada.page("/").text


def test_only_a_newcomer_is_asked_to_bring_a_streak(clock, ada):
    ada.dailies(clock, 3, 3, 3, None)
    assert OFFER in ada.page("/").text
    ada.daily(3)
    assert OFFER not in ada.page("/").text


def test_a_group_is_shown_on_its_own_game_and_names_stay_text(ada, bob):
    group = ada.start_group("<i>Office", "daily-word sk")
    bob.join(group).daily(2, edition="daily-word", language="sk")
    Person("<i>Cy").join(group).daily(1)
    bob.client.post(f"{group.path}race", {"mode": "free"})
    page = ada.page("/").text
    assert "Played today: 1 of 3" in page
    assert "group-today marked" in page
    assert "Still to play: Ada, &lt;i&gt;Cy" in page
    assert "<i>" not in page


def test_a_groups_race_and_ones_own_room_are_offered_once(ada, bob):
    group = ada.start_group()
    path = bob.join(group).client.post(f"{group.path}race", {"mode": "free"}).url
    assert "a race on in <bdi>Family" in ada.page("/").text
    Seat.objects.create(room=Room.objects.get(), player=ada.row, name="Ada")
    assert "still in a room" in ada.page("/").text
    assert links(ada).count(path) == 1
    assert path not in links(Person())


def test_a_room_is_not_offered_to_someone_who_is_gone_or_was_removed(ada):
    room = Room.objects.get(code=ada.open_room())
    for facts, offered in [({}, True), ({"gone": True}, False), ({"kicked": True}, False)]:
        Seat.objects.update_or_create(room=room, player=ada.row, defaults={"name": "Ada", "gone": False} | facts)
        assert (room.path in links(ada)) == offered


def test_queries_do_not_grow_with_games_groups_or_members(clock, guest, django_assert_num_queries):
    for _ in range(2):
        group = guest.start_group()
        guest.client.post(f"{group.path}race", {"mode": "free"})
        for number in range(3):
            Person(f"Friend {number}").join(group).daily(2)
        guest.daily(3)
        with django_assert_num_queries(17):
            guest.page("/")
        clock.wait(days=1)


def test_one_request_brings_all_that_goes_with_a_finished_daily(clock, ada, bob):
    bob.join(ada.start_group()).daily(2)
    game = ada.open(mode="daily", with_today=True)
    assert game["today"] == ada.ok(ada.get("/api/today?edition=unlimited"))
    assert ada.get(f"/api/games/{game['id']}/result").status_code == 404
    ada.finish(game, 3)
    result = ada.ok(ada.get(f"/api/games/{game['id']}/result"))
    assert result["meaning"] == ada.ok(ada.get(f"/api/games/{game['id']}/meaning"))
    assert result["stats"] == ada.ok(ada.get("/api/stats?edition=unlimited")) | {"streak_to_regain": None}
    assert [each["name"] for each in result["groups"][0]["played"]] == ["Bob", "Ada"]
    clock.wait(days=1)
    assert ada.ok(ada.get(f"/api/games/{game['id']}/result"))["groups"] == []
