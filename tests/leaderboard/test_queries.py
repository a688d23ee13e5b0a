"""What each page and each move costs in queries, on enough demo data for every list to be long."""

import io

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game import signals
from game.models import Game, Round
from game.rounds.queries import entries_of
from leaderboard.models import Group
from tests.support.boards import LOSS, Person, race
from tests.support.short_boards import shorten_boards

# Three of each are the session, the user and the player.
PAGES = {
    "/api/stats?edition=unlimited": 6,
    "/api/groups/today?edition=unlimited": 8,
    "/stats/?edition=unlimited": 10,
    "/stats/": 11,  # One finds the game last played.
    "/stats/games/?edition=unlimited": 5,
    "/stats/carry-over/?edition=unlimited": 4,
    "/leaderboard/?edition=unlimited&board=today": 8,
    "/leaderboard/live?edition=unlimited": 7,
    "/leaderboard/?edition=unlimited&board=week": 7,
    "/leaderboard/?edition=unlimited&board=month": 7,
    "/leaderboard/?edition=unlimited&board=all-time": 7,
    "/leaderboard/?edition=unlimited&board=streaks": 6,
    "/leaderboard/?edition=unlimited&board=races": 6,
    "/groups/": 5,
    "{group}": 12,  # One is for last week's winner.
    "{group}live": 7,
    "{group}?day=2027-03-09": 12,
    "{group}week/": 10,
    "{group}boards/?board=rating": 7,
    "/leaderboard/?edition=unlimited&board=rating": 5,
    "{group}month/": 10,
    "{group}boards/?board=all-time": 7,
    "{group}boards/?board=streaks": 7,
    "{group}members/": 7,
}


def queries(action):
    with CaptureQueriesContext(connection) as captured:
        action()
    return len(captured)


def test_each_pages_query_count(clock, monkeypatch):
    shorten_boards(monkeypatch, 3)
    call_command("demo_data", players=30, days=4, stdout=io.StringIO())
    group = Group.objects.get()
    last = Person("Last", registered=True).join(group)
    last.dailies(clock, LOSS, LOSS)
    last.client.post(f"{group.path}race", {"mode": "free"})
    assert {path: queries(lambda path=path: last.page(path.format(group=group.path))) for path in PAGES} == PAGES


@pytest.mark.parametrize("rounds", [1, 4])
def test_rivals_and_a_rating_cost_the_same_however_many_there_are(clock, ada, rounds):
    game = {"player": ada.row, "edition": "unlimited", "language": "en"}
    for _ in range(rounds):
        round = race(clock, {ada.row: 1, Person().row: 2})
        round.rating_changes.create(racer=round.id, place=1, rivals=[], before=1500, after=1500, **game)
    assert queries(lambda: ada.page("/stats/?edition=unlimited")) == 14


@pytest.mark.parametrize(("registered", "count"), [(False, 1), (True, 6)])
def test_what_a_dailys_last_guess_pays_for_the_boards(clock, registered, count):
    person = Person(registered=registered)
    game = Game.objects.select_related("puzzle").get(id=person.finish(person.open(mode="daily"), 1)["id"])
    assert queries(lambda: signals.daily_counted.send(Game, game=game)) == count


def test_a_round_between_guests_pays_one_query(clock):
    round = race(clock, {Person().row: 1, Person().row: 2})
    entries, room = entries_of(round), round.room
    assert queries(lambda: signals.round_ended.send(Round, room=room, round=round, entries=entries)) == 1
