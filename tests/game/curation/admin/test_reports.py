from datetime import timedelta

import pytest
from django.utils import timezone

from game.curation.services import words
from game.models import Change, Puzzle, Report
from game.words import lexicon
from tests.support.curating import GUESSES, HISTORY, REPORTS


def missing(player, word):
    return player.post("/api/reports", kind="missing", language="en", word=word)


def won(player, **choice):
    game = player.open(**choice)
    return player.play(game, Puzzle.objects.get(key=game["puzzle"]).answer)


def waiting(curator):
    return [(row["word"], row["players"]) for row in curator.read(REPORTS).context["rows"]]


def settle(curator, remedy):
    return curator.send(f"{REPORTS}{curator.read(REPORTS).context['rows'][0]['sample']}/settle/", remedy=remedy)


def test_reports_are_grouped_by_word_and_count_each_player_once(curator, player, friend):
    for who, word in [(player, "zorps"), (player, "zorps"), (player, "Blorp"), (friend, "blorp")]:
        assert missing(who, word).json() == {"received": True}
    assert waiting(curator) == [("blorp", 2), ("zorps", 1)]
    assert "2 words" in curator.read("/admin/").text


def test_one_click_allows_a_word_and_undoing_it_reopens_the_reports(curator, player, friend):
    missing(player, "blorp")
    missing(friend, "blorp")
    settle(curator, "allow")
    assert (lexicon.accepts("en", "blorp"), waiting(curator)) == (True, [])
    curator.send(f"{HISTORY}{Change.objects.get().pk}/")
    assert (lexicon.accepts("en", "blorp"), waiting(curator)) == (False, [("blorp", 2)])


def test_a_dismissed_word_returns_only_with_a_new_player(curator, player, friend):
    missing(player, "blorp")
    settle(curator, "dismiss")
    missing(player, "blorp")
    assert waiting(curator) == []
    missing(friend, "blorp")
    assert waiting(curator) == [("blorp", 1)]


@pytest.mark.parametrize(("remedy", "accepted"), [("retire", True), ("block", False)])
def test_one_click_removes_a_bad_answer(curator, player, remedy, accepted):
    game = won(player)
    player.ok(player.post("/api/reports", kind="bad_answer", game=game["id"]))
    settle(curator, remedy)
    assert game["answer"] not in lexicon.answers("unlimited", "en")
    assert (lexicon.accepts("en", game["answer"]), waiting(curator)) == (accepted, [])


def test_a_report_does_not_spoil_a_current_daily(curator, player, time_machine):
    game = won(player, mode="daily")
    player.ok(player.post("/api/reports", kind="bad_answer", game=game["id"]))
    assert waiting(curator) == []
    time_machine.move_to(timezone.now() + timedelta(hours=37))
    assert waiting(curator) == [(game["answer"], 1)]


def test_only_ones_own_finished_game_can_be_reported(player, friend):
    for game in (won(friend)["id"], player.open()["id"], "nonsense"):
        assert player.post("/api/reports", kind="bad_answer", game=game).status_code == 404
    assert not Report.objects.exists()


def test_blocked_and_accepted_words_are_thanked_for_but_not_passed_on(player):
    words.block_guesses(None, "en", ["fjord"])
    assert [missing(player, word).status_code for word in ("fjord", "horse")] == [200, 200]
    assert not Report.objects.exists()


@pytest.mark.parametrize(
    "body",
    [{"word": "ab\0de"}, {"word": "a" * 9000}, {"word": 5}, {"word": "blorp", "language": "\0"}, {}, {"kind": "other"}],
)
def test_a_malformed_report_is_refused(player, body):
    response = player.post("/api/reports", **{"kind": "missing"} | body)
    assert (response.status_code, response.json()["code"]) == (422, "invalid")


def test_reports_are_rate_limited(player, settings):
    limit = settings.LIMITS["reports"]
    settings.LIMITS = settings.LIMITS | {"reports": type(limit)(2, limit.seconds)}
    assert [missing(player, "blorp").status_code for _ in range(3)] == [200, 200, 429]


@pytest.mark.parametrize("verdict", ["allow", "block"])
def test_deciding_under_guesses_settles_the_reports_until_it_is_undone(curator, player, verdict):
    missing(player, "blorp")
    missing(player, "zorps")
    curator.send(f"{GUESSES}add/", language="en", words="blorp", verdict=verdict)
    assert waiting(curator) == [("zorps", 1)]
    curator.send(f"{HISTORY}{Change.objects.get().pk}/")
    assert sorted(waiting(curator)) == [("blorp", 1), ("zorps", 1)]


def test_a_bad_answer_is_settled_only_by_what_takes_it_off_its_list(curator):
    Report.objects.create(kind="bad_answer", language="en", edition="unlimited", word="horse")
    words.allow_guesses(None, "en", ["horse"])
    curator.act("retire", word="horse", edition="daily-word")
    assert waiting(curator) == [("horse", 1)]
    curator.act("retire", word="horse", edition="unlimited")
    assert waiting(curator) == []


def test_deciding_the_same_again_still_settles_the_reports(curator):
    words.allow_guesses(None, "en", ["blorp"])
    Report.objects.create(kind="missing", language="en", word="blorp")
    assert words.allow_guesses(None, "en", ["blorp"]).summary == "Closed the reports on BLORP with no change"
    assert waiting(curator) == []


@pytest.mark.parametrize("names_its_game", [True, False])
def test_a_word_suggested_from_a_daily_waits_until_that_day_is_over(curator, player, time_machine, names_its_game):
    daily, free = player.open(mode="daily"), player.open()
    player.post("/api/reports", kind="missing", word="blorp", game=daily["id"] if names_its_game else None)
    player.post("/api/reports", kind="missing", word="zorps", game=free["id"])
    assert waiting(curator) == [("zorps", 1)]
    time_machine.move_to(timezone.now() + timedelta(days=2))
    assert sorted(waiting(curator)) == [("blorp", 1), ("zorps", 1)]
