from datetime import timedelta

import pytest
from django.utils import timezone

from game.curation.services import refused_guesses, words
from game.curation.services.refused_guesses import store_tally, take_tally
from game.models import Puzzle, RefusedGuess
from game.words import lexicon
from tests.support.curating import REFUSED


@pytest.fixture(autouse=True)
def _nothing_counted_yet():
    take_tally()


def refuse(player, game, *typed):
    for word in typed:
        assert player.post(f"/api/games/{game['id']}/guesses", word=word, row=1).status_code == 422


def listed(curator):
    store_tally(take_tally())
    return [(word, times) for word, times, _ in curator.read(REFUSED, language="en").context["rows"]]


def test_the_most_refused_come_first_and_one_click_allows_one(curator, player, friend):
    refuse(player, player.open(), "zorps", "Blorp", "cat", "12345")
    assert not RefusedGuess.objects.exists()
    assert listed(curator) == [("blorp", 1), ("zorps", 1)]
    refuse(friend, friend.open(), "zorps", "zorps")
    assert listed(curator) == [("zorps", 3), ("blorp", 1)]
    curator.send(f"{REFUSED}?language=en", word="zorps", remedy="allow")
    assert lexicon.accepts("en", "zorps")
    curator.send(f"{REFUSED}?language=en", word="blorp", remedy="dismiss")
    assert (listed(curator), lexicon.accepts("en", "blorp")) == ([], False)


def test_what_was_tried_on_a_daily_waits_until_it_is_over_everywhere(curator, player, time_machine):
    refuse(player, player.open(mode="daily"), "blorp", "zorps")
    refuse(player, player.open(), "blorp")
    assert listed(curator) == [("blorp", 1)]
    time_machine.move_to(timezone.now() + timedelta(hours=37))
    assert listed(curator) == [("blorp", 2), ("zorps", 1)]


def test_a_run_is_not_counted(curator, player):
    game = player.open()
    Puzzle.objects.filter(key=game["puzzle"]).update(kind="run")
    refuse(player, game, "blorp")
    assert listed(curator) == []


def test_a_blocked_word_is_not_offered_and_an_old_tab_asks_first(curator, player):
    refuse(player, player.open(), "blorp")
    words.block_guesses(None, "en", ["blorp"])
    assert listed(curator) == []
    assert "BLORP is blocked" in curator.send(f"{REFUSED}?language=en", word="blorp", remedy="allow").text


def test_the_tally_is_bounded_in_memory_in_rows_and_in_time(curator, player, monkeypatch, time_machine):
    monkeypatch.setattr(refused_guesses, "MOST_IN_MEMORY", 2)
    monkeypatch.setattr(refused_guesses, "MOST_ROWS_A_LANGUAGE", 3)
    game = player.open()
    refuse(player, game, "aaaab", "aaaac", "aaaad", "aaaab")
    assert listed(curator) == [("aaaab", 2), ("aaaac", 1)]
    refuse(player, game, *["aaaae", "aaaaf"] * 2)
    assert listed(curator) == [("aaaab", 2), ("aaaae", 2), ("aaaaf", 2)]
    time_machine.move_to(timezone.now() + timedelta(days=91))
    refuse(player, game, "aaaag")
    store_tally(take_tally())
    assert [row.word for row in RefusedGuess.objects.all()] == ["aaaag"]
