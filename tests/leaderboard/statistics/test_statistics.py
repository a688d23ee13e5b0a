from datetime import UTC, datetime

import pytest

from accounts.models import Player
from game.models import Game, Puzzle
from game.puzzles.services import daily_puzzle
from game.rules.editions import UNLIMITED
from tests.support.boards import LOSS, NOON, Person, race
from tests.support.markup import elements
from tests.support.players import LocalPlayer

NOTHING = {"days_off": [], "played": 0, "won": 0, "streak": 0, "best_streak": 0, "points": 0, "stars": 0}


def streaks(person, **game):
    stats = person.stats(**game)
    return stats["streak"], stats["best_streak"]


def test_a_newcomer_has_zeros_and_gets_no_row(player):
    assert player.ok(player.get("/api/stats?edition=unlimited")) == NOTHING | {
        "dailies_played": 0,
        "distribution": [0] * 6,
        "count_streak": True,
    }
    assert player.get("/stats/").status_code == 200
    assert not Player.objects.exists()


def test_played_solved_on_which_guess_points_and_stars(guest):
    guest.daily(3)
    guest.finish(guest.open(), LOSS)
    hinted = guest.open(hard=True)
    guest.hint(hinted, 1)
    guest.finish(hinted, 1)
    assert guest.stats() == {
        "dailies_played": 1,
        "days_off": [],
        "played": 3,
        "won": 2,
        "streak": 1,
        "best_streak": 1,
        "distribution": [1, 0, 1, 0, 0, 0],
        "points": 400 + 575,
        "stars": 3 + 2,
        "count_streak": True,
    }
    assert '<dd id="win-rate">67%</dd>' in guest.page("/stats/").text


def test_each_edition_and_language_has_its_own(guest):
    game = guest.daily(2, edition="daily-word", language="sk")
    slovak = guest.stats("daily-word", "sk")
    assert (slovak["distribution"], slovak["points"]) == ([0, 1, 0, 0, 0, 0, 0, 0], game["points"])
    assert [guest.stats(*other)["played"] for other in [("daily-word", "cs"), ("daily-word",), ()]] == [0, 0, 0]


def test_unlimited_free_play_counts_but_never_toward_the_streak(guest, clock):
    guest.finish(guest.open(), 2)
    assert (guest.stats()["played"], streaks(guest)) == (1, (0, 0))
    guest.daily(2)
    guest.finish(guest.open(), LOSS)
    assert (guest.stats()["played"], streaks(guest)) == (3, (1, 1))


def test_practice_does_not_count(guest):
    guest.finish(guest.open(edition="daily-word"), 2)
    assert guest.stats("daily-word").items() >= NOTHING.items()


def test_archive_games_challenges_and_unfinished_games_count_nowhere(ada, bob):
    ada.finish(ada.open(puzzle=daily_puzzle(UNLIMITED, "en", NOON.date().replace(day=9)).key), 1)
    ada.finish(ada.open(puzzle=bob.challenge("horse")), 1)
    ada.begin(ada.open())
    ada.open(mode="daily")
    assert ada.stats().items() >= NOTHING.items()
    assert ada.board("all-time") == ada.board("streaks") == []


def test_a_game_begun_after_its_answer_was_shown_counts_nowhere(ada, bob, guest, clock):
    round = race(clock, {ada.row: 1, bob.row: 2})
    guest.ok(guest.post(f"/api/results/{round.id}/reveal"))
    guest.finish(guest.open(puzzle=round.puzzle.key), 1)
    assert guest.stats()["played"] == 0


def test_a_finished_daily_counts_once(ada):
    game = ada.daily(1)
    ada.ok(ada.guess(ada.open(mode="daily"), game["answer"], 1))
    assert (ada.stats()["played"], ada.board("all-time")) == (1, [(1, "Ada", 600)])


def test_today_unplayed_keeps_the_streak_and_a_missed_day_resets_it(guest, clock):
    guest.dailies(clock, 1, 2, 1, None)
    assert streaks(guest) == (3, 3)
    clock.wait(days=1)
    assert streaks(guest) == (0, 3)
    guest.daily(1)
    assert streaks(guest) == (1, 3)


def test_a_loss_resets_the_streak(guest, clock):
    guest.dailies(clock, 1, 1, LOSS)
    assert streaks(guest) == (0, 2)


@pytest.mark.parametrize(("days_later", "played", "streak"), [(1, 2, 2), (2, 1, 1)])
def test_a_daily_counts_for_its_day_if_finished_by_the_end_of_the_next(ada, clock, days_later, played, streak):
    begun = ada.begin(ada.open(mode="daily"))
    clock.wait(days=days_later)
    ada.daily(1)
    ada.finish(begun, 2)
    assert (ada.stats()["played"], ada.stats()["streak"], ada.board("streaks")) == (
        played,
        streak,
        [(1, "Ada", streak)],
    )


@pytest.mark.parametrize(
    ("edition", "lapses_at"),
    [("unlimited", datetime(2027, 3, 11, 15, tzinfo=UTC)), ("daily-word", datetime(2027, 3, 11, 23, tzinfo=UTC))],
)
def test_a_streak_lapses_at_the_editions_midnight(bob, clock, edition, lapses_at):
    aiko = Person("Aiko", registered=True, zone="Asia/Tokyo")
    aiko.count_streak(True, edition)
    aiko.daily(1, edition=edition)
    clock.move_to(lapses_at)
    assert (streaks(aiko, edition=edition), bob.board("streaks", edition=edition)) == ((0, 1), [])
    clock.wait(seconds=-1)
    assert (streaks(aiko, edition=edition), bob.board("streaks", edition=edition)) == ((1, 1), [(1, "Aiko", 1)])


def test_count_streak_is_stored_per_edition_and_only_shows_or_hides(ada, clock):
    ada.dailies(clock, 1, 1, edition="daily-word")

    def figures_hidden():
        page = ada.page("/stats/?edition=daily-word")
        return ["hidden" in each for tag in ("dl", "fieldset") for each in elements(page, tag) if "data-streak" in each]

    assert (ada.stats("daily-word")["count_streak"], figures_hidden()) == (False, [True, True])
    assert ada.board("streaks", edition="daily-word") == []
    assert ada.count_streak(True, "daily-word")["streak"] == 2
    ada.count_streak(False, "unlimited")
    assert (ada.stats("daily-word", "cs")["count_streak"], figures_hidden()) == (True, [False, False])
    assert ada.board("streaks", edition="daily-word") == [(1, "Ada", 2)]
    assert not ada.stats()["count_streak"]


def test_a_guests_statistics_stay_with_their_browser(guest):
    guest.daily(1)
    later, other = LocalPlayer(), Person()
    later.client.cookies["guest"] = guest.client.cookies["guest"].value
    assert (later.ok(later.get("/api/stats?edition=unlimited"))["played"], other.stats()["played"]) == (1, 0)


def test_the_chart_marks_todays_bar_only_today(guest, clock):
    def marked():
        return [each.get("class") == "today" for each in elements(guest.page("/stats/"), "li")]

    guest.daily(4)
    assert marked() == [False, False, False, True, False, False]
    clock.wait(days=1)
    assert not any(marked())


def test_the_calendar_shows_each_day_and_turns_back_to_the_first_month_played(guest, clock):
    guest.dailies(clock, 2, *[None] * 8, LOSS, 3)

    def shown(query=""):
        context = guest.page(f"/stats/{query}").context
        days = {day["number"]: day["result"].won for day in context["days"] if day["result"]}
        return days, bool(context["month"].previous), bool(context["month"].following)

    assert shown() == shown("?month=9999-12") == ({"9": False, "10": True}, True, False)
    assert shown("?month=2027-02") == shown("?month=0001-01") == ({"28": True}, False, True)


def test_a_race_game_counts_once_and_not_finishing_is_no_loss(ada, bob, clock):
    race(clock, {ada.row: 2, bob.row: None})
    race(clock, {ada.row: 3, bob.row: 1})
    race(clock, {ada.row: 1})
    assert ada.page("/stats/").context["races"] == {"raced": 2, "won": 1, "solved": 2, "unfinished": 0}
    assert bob.page("/stats/").context["races"] == {"raced": 2, "won": 1, "solved": 1, "unfinished": 1}
    assert [(each.stats()["played"], each.stats()["won"]) for each in (ada, bob)] == [(3, 3), (1, 1)]


def test_every_game_begun_opens_from_the_history_and_no_unfinished_answer_shows(guest, clock):
    finished = guest.finish(guest.open(), 2)
    clock.wait(minutes=1)
    unfinished, untouched = guest.begin(guest.open(mode="daily")), guest.open()
    for path in ("/stats/", "/stats/games/"):
        page = guest.page(path)
        links = [link["href"] for link in elements(page, "a") if link["href"].startswith(("/p/", "/analysis/"))]
        assert links == [f"/p/{unfinished['puzzle']}", f"/p/{finished['puzzle']}", f"/analysis/{finished['id']}"]
        answers = [Puzzle.objects.get(key=game["puzzle"]).answer for game in (finished, unfinished, untouched)]
        assert [f">{answer.upper()}<" in page.text for answer in answers] == [True, False, False]


def test_a_long_history_comes_in_pages(guest):
    puzzles = [
        Puzzle.objects.create(key=n, max_guesses=6, kind="free", edition="unlimited", language="en", answer="horse")
        for n in range(30)
    ]
    Game.objects.bulk_create(Game(player=guest.row, puzzle=puzzle, begun_at=NOON) for puzzle in puzzles)
    pages = [guest.page(f"/stats/games/?page={page}").context["games"] for page in ("1", "2", "9" * 30, "%00")]
    assert [len(page) for page in pages] == [25, 5, 5, 25]
    assert len({*pages[0], *pages[1]}) == 30


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/api/stats", 422),
        ("/api/stats?edition=%00", 422),
        ("/api/stats?edition=unlimited&language=xx", 422),
        ("/stats/?edition=chess", 404),
        ("/stats/?edition=unlimited&language=%00", 404),
        ("/stats/?month=2027-13", 422),
        ("/stats/?month=%00", 422),
        ("/leaderboard/?board=%00", 404),
        ("/groups/join/%00", 404),
        ("/groups/join/" + "a" * 2000, 404),
    ],
)
def test_a_bad_address_is_refused(player, path, status):
    assert player.get(path).status_code == status


@pytest.mark.parametrize(
    "body", [{"edition": "chess", "count_streak": True}, {"edition": "unlimited", "count_streak": 1}]
)
def test_a_bad_streak_choice_is_refused(player, body):
    assert player.call("PATCH", "/api/stats", body).json()["code"] == "invalid"
