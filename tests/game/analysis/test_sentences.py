import pytest

from game.analysis.sentences import about_guess, about_tie
from game.solver.jobs import review_plays
from game.solver.records import Lists, Play, ReviewPlays

LISTS = Lists.of(["batch", "catch", "hatch", "latch", "match", "patch", "watch", "horse"], ["blimp"])


@pytest.mark.parametrize(
    ("answer", "words", "sentence"),
    [
        ("batch", "blimp", "A strong guess, and the marks were kind too."),
        ("watch", "blimp", "A strong guess that deserved better marks."),
        ("hatch", "horse", "A long shot that paid off."),
        ("watch", "horse", "Another word would probably have ruled out many more."),
        ("watch", "fuzzy", "so they told nothing new."),
        ("watch", "watch", "picked from the 8 that were still possible."),
        ("batch", "blimp batch", "and this was it."),
        ("batch", "blimp catch", "pointed to one word, BATCH."),
        ("watch", "horse blimp crown", "playing one of them might have won at once."),
        ("watch", "fuzzy " * 5 + "catch", "but so did the answer."),
        ("watch", "fuzzy " * 5 + "blimp", "could not win on the last row."),
    ],
)
def test_the_sentence_fits_what_happened(answer, words, sentence):
    [review] = review_plays(ReviewPlays(LISTS, (Play(answer, tuple(words.split())),)))
    assert about_guess(review.steps[-1]).endswith(sentence)


@pytest.mark.parametrize(
    ("words", "sentence"),
    [
        ("horse blimp watch", "A tie: WATCH promised to reveal just as much as CATCH."),
        ("horse blimp crown", "A tie: CROWN promised to reveal just as much. The solver picks CATCH because it could"),
        ("fuzzy " * 3 + "horse blimp watch", "A tie: on the last row, WATCH and CATCH had the same chance to win."),
    ],
)
def test_a_tie_with_the_solver_is_explained(words, sentence):
    [review] = review_plays(ReviewPlays(LISTS, (Play("watch", tuple(words.split())),)))
    assert about_tie(review.steps[-1]).startswith(sentence)


def test_the_solvers_own_word_and_a_weaker_one_are_no_tie():
    [review] = review_plays(ReviewPlays(LISTS, (Play("watch", ("horse", "blimp", "catch", "watch")),)))
    assert [about_tie(step) for step in review.steps] == [""] * 4
