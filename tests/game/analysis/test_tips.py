import pytest

from game.analysis import solving
from game.analysis.tips import letter_facts
from game.solver import bundled
from game.solver.worker import Worker
from game.words import lexicon
from tests.support.waiting import wait_for


def shown(player, path="/unlimited/tips/"):
    return [opener.word for opener in player.get(path).context["openers"]]


@pytest.mark.parametrize(
    ("path", "lists"),
    [
        ("/unlimited/tips/", ("unlimited", "en", 5)),
        ("/daily-word/tips/", ("daily-word", "en", 5)),
        ("/daily-word/sk/tips/", ("daily-word", "sk", 5)),
        ("/daily-word/cs/tips/7/", ("daily-word", "cs", 7)),
    ],
)
def test_tips_show_the_bundled_openers_without_the_solver(player, monkeypatch, path, lists):
    monkeypatch.setattr(solving, "worker", None)
    page = player.get(path)
    for opener in bundled.stored()[lists].best:
        assert f">{opener.word}<" in page.text


@pytest.mark.parametrize("path", ["/unlimited/xx/tips/", "/unlimited/en/tips/6/", "/daily-word/xx/tips/"])
def test_there_are_no_tips_for_a_list_that_does_not_exist(player, path):
    assert player.get(path).status_code == 404


def test_letters_are_counted_once_a_word_and_by_spot():
    facts = letter_facts(frozenset(["sása", "sova", "kosa", "mama"]))
    assert facts.commonest[:3] == [("a", 100), ("s", 75), ("o", 50)]
    assert (facts.by_spot[0], facts.repeating_percent) == ("sosa", 50)


def test_a_language_without_bundled_openers_gets_them_from_the_solver(player, monkeypatch):
    expected = shown(player)
    monkeypatch.setattr(bundled, "stored", dict)
    assert wait_for(lambda: shown(player)) == expected


def test_the_advice_opens_even_when_the_solver_is_busy(player, monkeypatch):
    monkeypatch.setattr(bundled, "stored", dict)
    monkeypatch.setattr(solving, "worker", Worker(queue_length=0))
    assert "still working out" in player.get("/unlimited/tips/").text


def test_openers_follow_the_curators_and_a_blocked_one_goes_at_once(player, monkeypatch):
    blocked, *others = shown(player)
    answers, guesses = lexicon.answers("unlimited", "en") - {blocked}, lexicon.guesses("en", 5) - {blocked}
    monkeypatch.setattr(lexicon, "answers", lambda *_: answers)
    monkeypatch.setattr(lexicon, "guesses", lambda *_: guesses)
    assert shown(player) == others
    assert blocked not in wait_for(lambda: len(words := shown(player)) == bundled.TOP and words)
