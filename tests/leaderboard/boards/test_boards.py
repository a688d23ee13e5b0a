from datetime import UTC, datetime

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command

from accounts.data.merging import merge
from game.models import Game, Puzzle
from game.puzzles.services import daily_puzzle
from game.rules.editions import UNLIMITED
from leaderboard.models import Standing
from leaderboard.rules.boards import Leaderboard
from tests.support.boards import LOSS, NOON, Person, race
from tests.support.markup import elements
from tests.support.players import LocalPlayer
from tests.support.short_boards import shorten_boards


def test_each_period_adds_up_its_own_dailies(ada, clock):
    # Sunday 28 February, Monday 1, Sunday 7, Monday 8 and Wednesday 10 March.
    ada.dailies(clock, 1, 2, *[None] * 5, 3, 4, None, 5)
    scores = [ada.board(board)[0][2] for board in ("today", "week", "month", "all-time")]
    assert scores == [200, 500, 1400, 2000]
    clock.wait(days=22)
    assert [len(ada.board(board)) for board in ("today", "week", "month", "all-time")] == [0, 0, 0, 1]


def test_ties_share_a_rank_and_a_loss_is_listed_last(clock):
    for name, guesses in {"Ada": 3, "Bob": 2, "Cyd": 3, "Dan": LOSS}.items():
        viewer = Person(name, registered=True)
        viewer.daily(guesses)
    assert viewer.board("today") == [(1, "Bob", 500), (2, "Ada", 400), (2, "Cyd", 400), (4, "Dan", 0)]


@pytest.mark.parametrize(("board", "own"), [("today", (4, "Ada", 400)), ("streaks", (1, "Ada", 1))])
def test_the_viewers_own_line_shows_far_down(ada, clock, monkeypatch, board, own):
    shorten_boards(monkeypatch, 2)
    for guesses in (1, 1, 2, 3, 4):
        Person("Other", registered=True).daily(guesses)
    Person("Private", registered=True, public=False).daily(1)
    ada.daily(3)
    assert ada.board(board)[2:] == [own]


def test_only_registered_players_who_agree_are_listed_and_the_others_are_told_how(guest):
    shy = Person("Shy", registered=True, public=False)
    guest.daily(1)
    shy.daily(2)
    assert guest.board("today") == []
    assert "It takes an account" in guest.page("/leaderboard/").text
    assert "List me" in shy.page("/leaderboard/").text
    shy.change(public=True)
    assert guest.board("today") == [(1, "Shy", 500)]
    shy.change(public=False)
    assert guest.board("today") == []
    assert not Standing.objects.exists()


def test_an_admin_hides_a_player_and_resets_a_name(ada, guest):
    ada.daily(1)
    admin = LocalPlayer()
    admin.client.force_login(User.objects.create_superuser("root"))

    def act(action):
        admin.client.post("/admin/accounts/player/", {"action": action, "_selected_action": ada.row.id})

    act("hide")
    assert [guest.board(board) for board in Leaderboard] == [[]] * 7
    assert "An admin has taken you off" in ada.page("/leaderboard/").text
    act("show")
    act("reset_names")
    assert guest.board("today") == [(1, ada.row.name, 600)]
    assert ada.row.name != "Ada"


def test_grinding_free_play_tops_no_board(ada, bob):
    bob.daily(6)
    for _ in range(3):
        ada.finish(ada.open(), 1)
    assert {name for board in Leaderboard for _, name, _ in ada.board(board)} == {"Bob"}


def test_a_second_try_as_a_guest_counts_for_nothing(ada, guest):
    ada.daily(5)
    guest.daily(1)
    merge(guest.row, ada.row)
    assert (ada.board("today"), ada.stats()["played"]) == ([(1, "Ada", 200)], 1)
    duplicate = Game.objects.get(duplicate=True)
    assert [link["href"] for link in elements(ada.page("/stats/games/"), "a")].count(f"/analysis/{duplicate.id}") == 2


def test_each_game_and_language_has_its_own_board(ada):
    game = ada.daily(1, edition="daily-word", language="cs")
    assert ada.board("today", edition="daily-word", language="cs") == [(1, "Ada", game["points"])]
    assert ada.board("today", edition="daily-word", language="sk") == ada.board("today") == []


def test_today_is_the_viewers_own_day_and_a_streak_its_players(clock):
    clock.move_to(datetime(2027, 3, 9, 20, tzinfo=UTC))
    aiko = Person("Aiko", registered=True, zone="Asia/Tokyo")
    bob = Person("Bob", registered=True, zone="America/New_York")
    bob.dailies(clock, 2, None)
    aiko.daily(1)
    assert (aiko.board("today"), bob.board("today")) == ([(1, "Aiko", 600)], [])
    assert aiko.board("streaks") == bob.board("streaks") == [(1, "Bob", 1), (1, "Aiko", 1)]
    clock.wait(days=1)
    assert bob.board("today") == [(1, "Aiko", 600)]


@pytest.mark.parametrize("path", ["/leaderboard/", "/leaderboard/live", "{group}", "{group}live"])
def test_letters_show_only_after_finishing_and_game_ids_never(ada, guest, path):
    group = ada.start_group()
    guest.join(group)
    game = ada.daily(2)

    def letters_shown():
        page = guest.page(path.format(group=group.path))
        assert game["id"] not in page.text
        spoken = [each["aria-label"] for each in elements(page, "div") if each.get("class") == "row"][1]
        with_letters = ", ".join(f"{letter} correct" for letter in game["answer"].upper())
        assert spoken in (with_letters, ", ".join(["correct"] * 5))
        assert (f">{game['answer'][0].upper()}</span>" in page.text) == (spoken == with_letters)
        return spoken == with_letters

    assert not letters_shown()
    begun = guest.begin(guest.open(mode="daily"))
    assert not letters_shown()
    guest.finish(begun, LOSS)
    assert letters_shown()


def test_race_wins_need_a_rival_and_a_word_that_counts(ada, bob, guest, clock):
    a, b = ada.row, bob.row
    race(clock, {a: 1})
    race(clock, {a: 1, b: 2}, puzzle=Puzzle.objects.get(key=guest.challenge("horse")))
    race(clock, {a: 1, b: 2}, puzzle=daily_puzzle(UNLIMITED, "en", NOON.date().replace(day=1)))
    race(clock, {a: 1, b: 2}, puzzle=Puzzle.objects.get(key=bob.finish(bob.open(), 3)["puzzle"]))
    assert ada.board("races") == []
    race(clock, {a: 1, b: 2}, puzzle=daily_puzzle(UNLIMITED, "en", NOON.date()))
    race(clock, {a: 2, guest.row: None})
    race(clock, {a: 3, b: 2})
    race(clock, {a: 1, b: 2}, edition="daily-word")
    assert ada.board("races") == [(1, "Ada", 2), (2, "Bob", 1)]
    assert ada.board("races", edition="daily-word") == [(1, "Ada", 1)]


def test_each_board_says_how_it_ranks_and_names_stay_text(clock):
    mallory = Person("<b>M</b>", registered=True)
    mallory.daily(1)
    pages = [mallory.page(f"/leaderboard/?board={board}").text for board in Leaderboard]
    assert all("Ranked by" in page and "<b>M" not in page for page in pages)
    assert "&lt;b&gt;M&lt;/b&gt;" in pages[0]


def test_a_standing_is_written_in_the_guesss_transaction(ada, monkeypatch):
    game = ada.open(mode="daily")
    monkeypatch.setattr("leaderboard.boards.services.period_points", lambda *arguments: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        ada.finish(game, 1)
    assert ada.reload(game)["rows"] == []


def test_the_command_rebuilds_every_board(ada, bob, guest, clock):
    ada.dailies(clock, 1, 2)
    race(clock, {bob.row: 1, ada.row: 2})
    before = [ada.board(board) for board in Leaderboard]
    Standing.objects.filter(player=bob.row).update(player=guest.row)
    Standing.objects.update(score=7)
    call_command("rebuild_standings")
    assert [ada.board(board) for board in Leaderboard] == before


@pytest.mark.parametrize("board", ["today", "week"])
def test_your_own_place_comes_before_the_table(ada, bob, guest, monkeypatch, board):
    shorten_boards(monkeypatch, 1)
    ada.daily(1)
    bob.daily(3)

    def above_the_table(viewer):
        return viewer.page(f"/leaderboard/?edition=unlimited&board={board}").text.partition("<table")[0]

    assert "Your place <b>1</b>" in above_the_table(ada)
    assert "Your place <b>2</b>" in above_the_table(bob)
    assert "Your place" not in above_the_table(guest)
