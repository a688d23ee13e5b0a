from hypothesis import given, strategies as st

from game.rules.bots import traits, traits_found
from game.rules.marks import marks

words = st.text("abč", min_size=5, max_size=5)


@given(words, words, words)
def test_a_word_shares_the_traits_that_were_found_exactly_when_it_fits_the_marks(guess, answer, other):
    shown = marks(guess, answer)
    assert traits(guess) & traits(answer) == traits_found(guess, shown)
    assert (traits(guess) & traits(other) == traits_found(guess, shown)) == (marks(guess, other) == shown)
