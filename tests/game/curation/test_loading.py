import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from game.curation.services import dailies, words
from game.curation.services.loading import load_lists
from game.models import Answer, Puzzle
from game.rules.editions import DAILY_WORD
from game.words import lexicon
from tests.support.curating import Curator
from wordlists import languages


@pytest.fixture
def release(db, tmp_path, monkeypatch):
    """Replaces the bundled lists, as an upgrade does, with those of a tiny language."""

    english = languages.DATA / "en/language.toml"

    def bundle(answers, guesses="", blocked=""):
        data = tmp_path / str(len(list(tmp_path.iterdir())))
        (data / "xx").mkdir(parents=True)
        shutil.copy(english, data / "xx")
        (data / "xx/answers-daily-word-5.txt").write_text(answers)
        (data / "xx/guesses-5.txt").write_text(f"{answers} {guesses}")
        (data / "xx/blocked.txt").write_text(blocked)
        monkeypatch.setattr(languages, "DATA", data)
        languages.languages.cache_clear()

    yield bundle
    languages.languages.cache_clear()


def coming_day() -> date:
    return timezone.now().date() + timedelta(days=9)


def test_a_start_reads_nothing_of_a_language_that_nobody_plays(db, monkeypatch):
    opened, open_file = set(), Path.open

    def noted(path, *arguments, **options):
        opened.add(path.parent)
        return open_file(path, *arguments, **options)

    dailies.reveal(DAILY_WORD, "pl", coming_day())
    monkeypatch.setattr(Path, "open", noted)
    call_command("migrate", verbosity=0)
    assert {folder.name for folder in opened if folder.parent == languages.DATA} == {"en", "pl"}


def test_curators_find_every_bundled_answer(db):
    assert Curator().found(q="kočka", edition="daily-word") == ["kočka"]
    listed = Answer.objects.filter(language="cs", edition="daily-word", state="active").values_list("word", flat=True)
    assert set(listed) == lexicon.answers("daily-word", "cs")


def test_loading_the_same_lists_again_writes_no_answer(db):
    load_lists()
    with CaptureQueriesContext(connection) as queries:
        load_lists()
    assert not [query for query in queries if "INSERT" in query["sql"] or query["sql"].startswith("UPDATE")]


def test_a_language_that_was_never_loaded_can_be_played(release):
    release("aaaaa bbbbb")
    assert lexicon.answers("daily-word", "xx") == {"aaaaa", "bbbbb"}


def test_an_upgrade_keeps_every_decision(release):
    release("stays retir block leave pinnd")
    words.add_answers(None, DAILY_WORD, "xx", ["added"])
    words.retire_answers(None, DAILY_WORD, "xx", ["retir"])
    words.block_guesses(None, "xx", ["block", "later"])
    words.allow_guesses(None, "xx", ["allow"])
    words.define(None, "xx", "stays", "remains")
    dailies.pin(None, DAILY_WORD, "xx", coming_day(), "pinnd")

    release("stays retir block later fresh", blocked="added allow")
    call_command("migrate", verbosity=0)

    assert dict(Answer.objects.values_list("word", "state")) == {
        **dict.fromkeys(["stays", "fresh", "added"], "active"),
        **dict.fromkeys(["block", "later"], "blocked"),
        "retir": "retired",
    }
    assert lexicon.guesses("xx", 5) == {"stays", "fresh", "added", "retir", "allow"}
    assert lexicon.meaning("xx", "stays") == "remains"
    assert dailies.reveal(DAILY_WORD, "xx", coming_day()) == "pinnd"


def test_an_upgrade_redraws_a_coming_daily_whose_word_it_drops_but_not_todays(release, player):
    release("older")
    today = player.open(edition="daily-word", language="xx", mode="daily")["puzzle"]
    assert dailies.reveal(DAILY_WORD, "xx", coming_day()) == "older"
    release("newer")
    load_lists()
    assert dailies.reveal(DAILY_WORD, "xx", coming_day()) == "newer"
    assert Puzzle.objects.get(key=today).answer == "older"


def test_an_upgrade_that_takes_the_last_answer_leaves_something_to_play(release):
    release("retir final")
    words.retire_answers(None, DAILY_WORD, "xx", ["retir"])
    release("retir")
    assert lexicon.answers("daily-word", "xx") == {"retir"}


def test_two_processes_can_load_the_lists_together(cluster):
    # Which other languages are loaded depends on what has been played on the cluster.
    count = "SELECT count(*) FROM game_answer WHERE language = 'en'"
    loaded = cluster[0].query(count)
    cluster[0].query("DELETE FROM game_answer")
    with ThreadPoolExecutor() as threads:
        runs = list(threads.map(lambda server: server.run("migrate"), cluster))
    assert [(run.returncode, run.stderr) for run in runs] == [(0, "")] * 2
    assert cluster[0].query(count) == loaded != [(0,)]


def test_a_start_reads_only_the_lists_that_have_changed(release):
    release("apple lemon")
    call_command("migrate", verbosity=0)
    release("apple lemon")
    read = languages._words.cache_info().misses
    call_command("migrate", verbosity=0)
    assert languages._words.cache_info().misses == read
    release("apple melon")
    call_command("migrate", verbosity=0)
    assert set(Answer.objects.values_list("word", flat=True)) == {"apple", "melon"}
