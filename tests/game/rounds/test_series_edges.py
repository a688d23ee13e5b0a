import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from core.refusals import Refusal
from game.models import Entry, Room, Series
from game.rooms import moderating, presence, services as rooms
from game.rounds import services as rounds
from tests.support.players import LocalPlayer
from tests.support.seating import sit, start, view


class Table:
    """Ada, who is the host, Bob and Cy in one room."""

    def __init__(self, **settings):
        self.players = {name: LocalPlayer() for name in ("Ada", "Bob", "Cy")}
        self.code = self.players["Ada"].open_room()
        self.seats = {name: sit(player, self.code, name).id for name, player in self.players.items()}
        self.room_id = Room.objects.get(code=self.code).id
        self.as_host(rooms.configure, rooms.Settings(**settings))

    def as_host(self, service, *arguments):
        service(self.room_id, self.seats["Ada"], *arguments)

    def race(self, *solvers):
        answer = start(self.code)
        for name in solvers:
            self.players[name].play(view(self.players[name], self.code)["game"], answer)

    @property
    def state(self):
        return view(self.players["Ada"], self.code)

    def outcome(self):
        """The places and the winners, on which the room and the series' page agree."""
        state, ada = self.state, self.players["Ada"]
        page = ada.ok(ada.get(f"/api{state['series']}"))
        assert {key: page[key] for key in state["standings"]} == state["standings"]
        assert page["finished"] == state["series_over"]
        names = {line["id"]: line["name"] for line in page["table"]}
        return {line["name"]: line["rank"] for line in page["table"]}, [names[each] for each in page["winners"]]


@pytest.fixture(autouse=True)
def _no_countdown(db, settings):
    settings.COUNTDOWN_SECONDS = 0


@pytest.fixture
def final():
    """Bob and Cy are about to race it."""
    table = Table(format="knockout", auto_next=15)
    table.race("Bob", "Cy", "Ada")
    return table


def test_removing_a_finalist_gives_the_other_the_knockout(final):
    final.as_host(rooms.kick, final.seats["Bob"])
    assert final.outcome() == ({"Cy": 1, "Bob": 2, "Ada": 3}, ["Cy"])
    assert (final.state["next_round_at"], [each["series_won"] for each in final.state["members"]]) == (None, [0, 1])


def test_a_racer_who_is_removed_after_solving_keeps_the_place_and_leaves_no_lonely_final():
    table = Table(format="knockout")
    table.race("Bob", "Cy")
    table.as_host(rooms.kick, table.seats["Bob"])
    table.as_host(rounds.stop_round, None)
    assert table.outcome() == ({"Cy": 1, "Bob": 2, "Ada": 3}, ["Cy"])
    assert [each["rank"] for each in table.state["racers"]] == [None, 1, 2]


def test_removing_both_during_the_final_leaves_no_winner(final):
    final.race()
    for name in ("Bob", "Cy"):
        final.as_host(rooms.kick, final.seats[name])
    assert (final.state["series_over"], final.outcome()[1]) == (True, [])


def test_with_both_finalists_gone_points_decide_and_no_final_is_run(final):
    for name in ("Bob", "Cy"):
        presence.leave(final.room_id, final.seats[name])
    final.race()
    assert (final.state["round"], final.outcome()) == (1, ({"Bob": 1, "Cy": 2, "Ada": 3}, ["Bob"]))


def test_a_knockout_whose_whole_room_has_gone_waits(final):
    for seat in final.seats.values():
        presence.leave(final.room_id, seat)
    with pytest.raises(Refusal, match="room_rules"):
        final.race()
    assert Series.objects.get().finished_at is None


def test_a_moved_racers_points_are_shown_with_the_team_that_they_were_won_for():
    table = Table(format="teams", rounds=2)
    table.race("Ada", "Bob", "Cy")
    table.as_host(rooms.move_to_team, table.seats["Ada"], 2)
    table.race("Bob", "Cy", "Ada")
    assert table.outcome()[0] == {"Cy": 1, "Bob": 1, "Ada": 1}
    [ada] = [line for line in table.state["standings"]["table"] if line["name"] == "Ada"]
    assert (ada["team"], ada["points"], ada["former_teams"]) == (2, 1, [{"team": 1, "points": 3, "wins": 1}])


def test_a_sprint_that_ends_on_a_word_just_dealt_shows_the_board_before():
    table = Table(format="sprint")
    table.race("Bob")
    assert "rows" not in table.state["racers"][1]["earlier"][0]
    table.as_host(rounds.stop_round, None)
    assert table.state["racers"][1]["earlier"][0]["rows"] == [{"word": None, "marks": "ccccc"}]


def test_no_earlier_round_is_read_to_start_end_or_show_a_round():
    table = Table(rounds=3)
    table.race("Ada", "Bob", "Cy")
    Entry.objects.all().delete()
    table.race("Ada", "Bob", "Cy")
    assert [line["points"] for line in table.state["standings"]["table"]] == [6, 4, 2]


def test_a_series_page_takes_as_many_queries_for_any_number_of_rounds():
    table, counts = Table(rounds=3), set()
    for _ in range(3):
        table.race("Ada", "Bob", "Cy")
        path = table.state["series"]
        table.players["Ada"].get(path)
        with CaptureQueriesContext(connection) as queries:
            assert [table.players["Ada"].get(each).status_code for each in (path, f"/api{path}")] == [200, 200]
        counts.add(len(queries))
    assert len(counts) == 1


@pytest.mark.parametrize("format", ["classic", "knockout", "teams"])
def test_a_series_that_was_stored_without_a_tally_reads_the_same_and_goes_on(format):
    table = Table(format=format, rounds=2)
    table.race("Cy", "Ada", "Bob")
    standings = table.state["standings"]
    Series.objects.update(tally=None)
    assert table.state["standings"] == standings
    table.race("Ada", "Cy", *(["Bob"] if format != "knockout" else []))
    standings = table.state["standings"]
    Series.objects.update(tally=None)
    assert (table.state["standings"], table.state["series_over"]) == (standings, True)


def test_someone_who_missed_the_latest_round_goes_by_a_name_given_since():
    table = Table(rounds=3)
    table.race("Bob", "Ada", "Cy")
    presence.leave(table.room_id, table.seats["Bob"])
    table.race("Ada", "Cy")
    table.as_host(moderating.rename_member, table.seats["Bob"])
    assert set(table.outcome()[0]) == set(Room.objects.get().seats.values_list("name", flat=True))
