"""Ratings, head-to-head records, and the bots and sprints that count in neither."""

from accounts.data.deleting import delete_players
from accounts.models import Player
from game.models import Rating
from leaderboard.templatetags.rating_chart import rating_chart
from tests.support.boards import LOSS, Person, race
from tests.support.markup import elements
from tests.support.short_boards import shorten_boards

GAME = {"edition": "unlimited", "language": "en"}


def rated(person, mu, matches=10):
    Rating.objects.create(player=person.row, mu=mu, matches=matches, **GAME)
    return person


def rivals(person, edition="unlimited"):
    return [tuple(each) for each in person.page(f"/stats/?edition={edition}").context["rivals"]]


def test_head_to_head_is_against_the_people_raced_most(ada, bob, guest, clock):
    race(clock, {ada.row: 1, bob.row: 2, guest.row: 3})
    race(clock, {ada.row: 3, bob.row: None}, bots=["hard"])
    race(clock, {ada.row: LOSS, bob.row: 5})
    race(clock, {ada.row: LOSS, bob.row: LOSS})
    assert rivals(ada) == [("Bob", 4, 2, 1), ("Gus", 1, 1, 0)]
    assert rivals(bob) == [("Ada", 4, 1, 2), ("Gus", 1, 1, 0)]
    assert rivals(ada, "daily-word") == []
    delete_players([guest.row.id])
    assert rivals(ada) == [("Bob", 4, 2, 1)]


def test_beating_only_bots_is_no_race_win(ada, bob, clock):
    round = race(clock, {ada.row: 1}, bots=["easy", "easy"])
    assert round.entries.get(bot="").rank == 1
    assert (ada.page("/stats/").context["races"], ada.board("races"), ada.stats()["won"]) == ({}, [], 1)
    race(clock, {ada.row: 1, bob.row: 2}, bots=["easy"])
    assert ada.board("races") == [(1, "Ada", 1)]


def test_a_sprint_counts_nowhere_and_is_named_in_the_history(ada, bob, clock):
    round = race(clock, {ada.row: 1, bob.row: 2}, format="sprint")
    assert round.entries.filter(rank=1).exists()
    page = ada.page("/stats/")
    assert (page.context["races"], page.context["rivals"], ada.board("races")) == ({}, [], [])
    assert ada.stats()["played"] == 0
    assert ">Sprint</a>" in page.text
    assert "Not counted" in page.text


def test_the_rating_is_drawn_match_by_match(guest, clock):
    assert guest.page("/stats/").context["rating"] is None
    for before, after in [(1500, 1540), (1540, 1512)]:
        round = race(clock, {guest.row: 1})
        line = {"racer": round.entries.get().racer, "place": 1, "rivals": [], "before": before, "after": after}
        round.rating_changes.create(player=guest.row, **line, **GAME)
    page = rated(guest, 1512.2, matches=2).page("/stats/")
    assert elements(page, "polyline")[0]["points"] == "0.0,50.0 50.0,10.0 100.0,38.0"
    assert ">-28<" in page.text
    assert "8 more matches" in page.text


def test_a_rating_that_never_moved_is_a_level_line():
    assert rating_chart([1500, 1500])["points"] == "0.0,50.0 100.0,50.0"


def test_the_rating_board_has_listed_accounts_after_ten_matches_and_a_groups_has_its_members(ada, bob, guest):
    group = rated(ada, 1600.2).start_group()
    rated(bob, 1599.9)
    rated(guest, 1700).join(group)
    rated(Person("New", registered=True), 1800, matches=9).join(group)
    rated(Person("Shy", registered=True, public=False), 1800)
    Player.objects.filter(id=rated(Person("Hid", registered=True), 1800).row.id).update(hidden=True)
    assert guest.board("rating") == [(1, "Ada", 1600), (1, "Bob", 1600)]
    assert guest.board("rating", f"{group.path}boards/") == [(1, "Gus", 1700), (2, "Ada", 1600)]
    assert guest.board("rating", edition="daily-word") == []


def test_ones_own_rating_follows_the_top_of_the_board(ada, bob, monkeypatch):
    shorten_boards(monkeypatch, 1)
    rated(Person("Top", registered=True), 1700)
    rated(bob, 1600.4)
    assert rated(ada, 1599.6).board("rating") == [(1, "Top", 1700), (2, "Ada", 1600)]
