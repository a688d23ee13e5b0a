import pytest
from hypothesis import given, strategies as st

from game.rules.marks import marks
from game.solver.marking import LONGEST_WORD, Guesses, spell_marks, word_array
from wordlists.languages import languages


def assert_marks_follow_the_rules(guesses, answers):
    guesses, answers = word_array(guesses), word_array(answers)
    found = [[spell_marks(number, len(guesses[0])) for number in row] for row in Guesses(guesses).mark(answers)]
    assert found == [[marks(guess, answer) for answer in answers] for guess in guesses]


@given(st.data(), st.integers(1, LONGEST_WORD), st.sampled_from(["ab", "aáä", "eéěsš", "abcčdďoóôuúů", "aя𝒶"]))
def test_marks_equal_the_rules_with_accents_and_repeated_letters(data, length, alphabet):
    words = st.lists(st.text(alphabet, min_size=length, max_size=length), min_size=1, max_size=8)
    assert_marks_follow_the_rules(data.draw(words), data.draw(words))


@pytest.mark.parametrize("language", ["en", "sk", "cs"])
def test_marks_equal_the_rules_on_real_words(language):
    lists = languages()[language]
    assert_marks_follow_the_rules(sorted(lists.guesses(6))[::400], sorted(lists.answers("daily-word", 6))[::10])
