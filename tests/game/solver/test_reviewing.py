import pytest
from hypothesis import given, strategies as st

from game.rules.hard_mode import check_hard_mode
from game.rules.hints import next_hint
from game.rules.marks import marks
from game.solver.jobs import review_plays
from game.solver.records import Lists, Play, ReviewPlays, TakenHint
from tests.support.solving import plain_bits
from wordlists.languages import languages

ANSWERS = ["batch", "catch", "hatch", "latch", "match", "patch", "watch", "horse"]
GUESSES = ["blimp", "fuzzy", "pitch"]


def review(answer, *words, answers=ANSWERS, guesses=GUESSES, **facts):
    return review_plays(ReviewPlays(Lists.of(answers, guesses), (Play(answer, words, **facts),)))[0]


def test_each_guess_narrows_the_answers():
    first, second, third = review("watch", "horse", "blimp", "watch").steps
    assert [(step.before, step.after) for step in (first, second, third)] == [(8, 6), (6, 2), (2, 1)]
    assert second.words_left == ("catch", "watch")
    assert [step.won for step in (first, second, third)] == [False, False, True]


def test_skill_is_the_share_of_the_best_guesss_information():
    [step] = review("watch", "horse").steps
    assert step.best == ("blimp", 2)
    assert (step.bits, step.skill) == (plain_bits("horse", ANSWERS), 53)
    assert review("watch", "blimp").skill == 100


@pytest.mark.parametrize(("answer", "luck"), [("horse", 94), ("hatch", 81), ("watch", 38)])
def test_luck_ranks_the_marks_among_those_that_might_have_come(answer, luck):
    assert review(answer, "horse").luck == luck


def test_a_guess_that_can_tell_nothing_has_no_skill_and_no_luck():
    [step] = review("watch", "fuzzy").steps
    assert (step.skill, step.luck, step.after) == (0, None, 8)


def test_with_one_word_left_only_that_word_scores():
    _, wasted, right = review("batch", "blimp", "catch", "batch").steps
    assert (wasted.skill, wasted.best.word, right.skill, right.luck) == (0, "batch", 100, None)


def test_a_lucky_guess_earns_no_skill_through_the_easy_row_after_it():
    assert review("hatch", "horse", "hatch").skill == 53


@pytest.mark.parametrize(("last", "skill"), [("blimp", 0), ("catch", 100)])
def test_on_the_last_row_only_a_word_that_could_win_scores(last, skill):
    step = review("watch", *["fuzzy"] * 5, last).steps[-1]
    assert step.skill == skill
    assert step.best.word in ANSWERS


def test_in_hard_mode_the_solver_is_bound_too():
    free, bound = (review("watch", "catch", "hatch", hard=hard).steps[1] for hard in (False, True))
    assert free.best.word == "blimp"
    assert free.skill < 50
    assert (bound.best.word, bound.skill) == ("batch", 100)


def test_a_hint_counts_from_the_row_at_which_it_was_taken():
    hints = (TakenHint("t", None, 1), TakenHint("w", 1, 2))
    steps = review("watch", "fuzzy", "fuzzy", "watch", hints=hints).steps
    assert [(step.before_hints, step.before) for step in steps] == [(8, 8), (8, 7), (7, 1)]


def test_a_chosen_word_outside_the_list_is_sought_among_all_accepted_words():
    found = review("pitch", "catch", "pitch", chosen=True)
    assert (found.start, found.whole_dictionary, found.shortlisted) == (11, True, False)
    assert review("watch", "watch", chosen=True).start == 8


@pytest.mark.parametrize("answer", ["pitch", "ditch"], ids=["retired", "blocked"])
def test_an_answer_that_has_left_the_list_is_put_back(answer):
    found = review(answer, "witch", answer)
    assert (found.start, found.steps[-1].won) == (9, True)


def test_a_guess_that_is_no_longer_accepted_scores_at_most_100():
    [step] = review("watch", "blimp", guesses=[]).steps
    assert (step.skill, step.best.word) == (100, "blimp")


def test_a_whole_dictionary_is_searched_by_shortlist():
    english = languages()["en"]
    found = review(
        "walks", "crane", "walks", chosen=True, answers=english.answers("unlimited", 5), guesses=english.guesses(5)
    )
    first = found.steps[0]
    assert [step.shortlisted for step in found.steps] == [True, False]
    assert first.best.bits == plain_bits(first.best.word, english.guesses(5)) > first.bits


@given(st.lists(st.text("aábcd", min_size=5, max_size=5), min_size=2, max_size=40, unique=True), st.randoms())
def test_any_hard_game_with_hints_adds_up(words, chance):
    answer, possible, played, hints, counts = chance.choice(words), words, [], [], []
    while answer not in played and len(played) < 6:
        if len(hints) < 2 and chance.random() < 0.3:
            hints.append(hint := next_hint(len(hints) + 1, hints, played, answer, chance))
            open_spots = [spot for spot in range(5) if all(word[spot] != answer[spot] for word in played)]
            spots = [hint["position"] - 1] if hint["position"] else open_spots
            possible = [word for word in possible if any(word[spot] == hint["letter"] for spot in spots)]
        played.append(guess := chance.choice(possible))
        possible = [word for word in possible if marks(guess, word) == marks(guess, answer)]
        counts.append(len(possible))
    taken = tuple(TakenHint(**hint) for hint in hints)
    steps = review(answer, *played, answers=words, guesses=[], hints=taken, hard=True).steps
    assert [step.after for step in steps] == counts
    for row, step in enumerate(steps):
        check_hard_mode(step.best.word, played[:row], answer)
        assert step.marks == marks(step.word, answer)
        assert 0 <= step.skill <= 100
