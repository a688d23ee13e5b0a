import time
from contextlib import suppress

import pytest
from django.db import transaction

from game.curation.services import words
from game.models import Change, Decision
from game.rules.editions import DAILY_WORD, UNLIMITED
from game.words import lexicon
from tests.support.curating import ANSWERS, GUESSES, RemoteCurator, confirmation
from tests.support.players import RemotePlayer
from tests.support.waiting import wait_for
from wordlists.languages import languages


def test_until_a_curator_acts_the_bundled_lists_are_in_force(db):
    english = languages()["en"]
    assert lexicon.guesses("en", 5) == english.guesses(5)
    assert lexicon.answers("unlimited", "en") == english.answers("unlimited", 5)
    assert lexicon.meaning("en", "abbey") == "a church associated with a monastery or convent"
    assert lexicon.meaning("sk", "abeceda") == ""


def test_look_ups_between_checks_make_no_query(db, django_assert_num_queries, monkeypatch):
    monkeypatch.setattr(lexicon, "RECHECK_SECONDS", 3600)
    lexicon.answers("unlimited", "en")
    with django_assert_num_queries(0):
        assert lexicon.accepts("en", "horse")
        assert lexicon.meaning("en", "horse")


def test_a_check_that_finds_nothing_new_is_one_query_and_keeps_the_sets(db, django_assert_num_queries):
    words.allow_guesses(None, "en", ["blorp"])
    guesses, answers = lexicon.guesses("en", 5), lexicon.answers("unlimited", "en")
    lexicon.recheck()
    with django_assert_num_queries(1):
        assert lexicon.guesses("en", 5) is guesses
    words.allow_guesses(None, "sk", ["čučoro"])
    assert lexicon.answers("unlimited", "en") is answers


def test_a_change_is_in_force_at_once_and_gone_at_once_when_rolled_back(db):
    assert not lexicon.accepts("en", "blorp")
    with suppress(ZeroDivisionError), transaction.atomic():
        words.add_answers(None, UNLIMITED, "en", ["blorp"])
        assert lexicon.accepts("en", "blorp")
        raise ZeroDivisionError
    assert not lexicon.accepts("en", "blorp")


def test_a_change_made_elsewhere_is_noticed_at_the_next_check(db, monkeypatch):
    assert "abeceda" in lexicon.answers(DAILY_WORD.slug, "sk")
    Decision.objects.create(topic="guess", language="sk", subject="abeceda", value="blocked")
    Change.objects.create(language="sk")
    later = time.monotonic() + 1.01
    monkeypatch.setattr(lexicon.time, "monotonic", lambda: later)
    try:
        assert "abeceda" not in lexicon.answers(DAILY_WORD.slug, "sk")
    finally:
        lexicon.recheck()


@pytest.mark.parametrize("meaning", ["blocked", "active"])
def test_a_meaning_is_never_taken_for_a_verdict(db, meaning):
    words.define(None, "en", "horse", meaning)
    words.define(None, "en", "blorp", meaning)
    assert lexicon.accepts("en", "horse")
    assert not lexicon.accepts("en", "blorp")


def test_a_change_reaches_another_process(cluster):
    curator, player = RemoteCurator(cluster[0]), RemotePlayer(cluster[1])

    def accepted():
        return player.post("/api/puzzles", edition="unlimited", word="qzxjv").status_code == 200

    assert not accepted()
    preview = curator.send(f"{ANSWERS}add/", list="unlimited.en", text="qzxjv")
    curator.send(f"{ANSWERS}add/", confirmed=confirmation(preview))
    wait_for(accepted)
    curator.send(f"{GUESSES}add/", language="en", words="qzxjv", verdict="block")
    wait_for(lambda: not accepted())
    assert "Blocked" in curator.http.get(ANSWERS, params={"q": "qzxjv", "used": "never", "length": "5"}).text
    for query in ("q=%00", "edition=%00", "word=%00", "length=x", "o=5"):
        for page in ("answer", "guessdecision", "change", "report"):
            assert curator.http.get(f"/admin/game/{page}/?{query}").status_code in (200, 400)
