import pytest
from hypothesis import given, strategies as st

from game.solver import bundled, search
from game.solver.choosing import Demands, Solver
from tests.support.solving import plain_bits
from wordlists.languages import languages

WORDS = st.lists(st.text("aábcd", min_size=4, max_size=4), min_size=1, max_size=30, unique=True)


@pytest.fixture(autouse=True, scope="module")
def _small_batches():
    """So that even a short list is searched in many steps, and pruned."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search, "_BATCH", 40)
        yield


def ranked(answers, guesses):
    return sorted(((word, plain_bits(word, answers)) for word in {*answers, *guesses}), key=lambda x: (-x[1], x[0]))


@given(WORDS, WORDS, st.integers(1, 70))
def test_the_pruned_search_finds_what_trying_every_word_does(answers, guesses, top):
    assert Solver(answers, guesses).openers(top) == ranked(answers, guesses)[:top]


def test_the_search_is_exact_on_real_words():
    czech = languages()["cs"]
    answers, guesses = sorted(czech.answers("daily-word", 7))[::12], sorted(czech.guesses(7))[::200]
    assert Solver(answers, guesses).openers(5) == ranked(answers, guesses)[:5]


@given(WORDS, WORDS, st.integers(1, 30))
def test_among_equals_a_word_that_could_win_comes_first_and_then_an_everyday_one(answers, guesses, left):
    solver, possible = Solver(answers, guesses), sorted(answers)[:left]
    wanted = min(ranked(possible, answers + guesses), key=lambda x: (-x[1], x[0] not in possible, x[0] not in answers))
    assert solver.choose(solver.answers[:left], Demands()) == wanted


def test_the_bundled_openers_match_the_lists(monkeypatch):
    monkeypatch.setattr(search, "_BATCH", 1 << 16)
    assert bundled.FILE.read_text(encoding="utf-8") == bundled.computed(), "Run: python -m game.solver.bundled"
