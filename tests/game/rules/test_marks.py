import pytest
from hypothesis import given, strategies as st

from game.rules.marks import marks
from game.rules.text.words import normalise


@pytest.mark.parametrize(
    ("answer", "guess", "expected"),
    [("horse", "robot", "pcaaa"), ("those", "geese", "aaacc"), ("abbey", "babes", "ppcca")],
)
def test_right_spots_are_marked_first_and_the_rest_left_to_right(answer, guess, expected):
    assert marks(guess, answer=answer) == expected


def test_an_accented_letter_is_a_letter_of_its_own():
    assert marks("lasky", answer="láska") == "cpcca"


def test_case_and_composition_do_not_matter():
    assert normalise("Ko\u0302n\u030c") == normalise("KÔŇ") == "kôň"


def by_counting(guess, answer):
    """The rule said another way: a misplaced letter is present if it is among the first n misplaced copies."""
    wrong = [spot for spot in range(len(answer)) if guess[spot] != answer[spot]]

    def mark(spot):
        if spot not in wrong:
            return "c"
        nth = sum(guess[other] == guess[spot] for other in wrong if other <= spot)
        return "p" if nth <= sum(answer[other] == guess[spot] for other in wrong) else "a"

    return "".join(map(mark, range(len(answer))))


@given(st.integers(5, 7).flatmap(lambda n: st.tuples(*[st.text("aábč", min_size=n, max_size=n)] * 2)))
def test_marks_agree_with_an_independent_statement_of_the_rule(words):
    assert marks(*words) == by_counting(*words)
