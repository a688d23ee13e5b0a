from random import Random

from hypothesis import given, strategies as st

from game.rules.drawing import draw

WORDS = frozenset("abcdefg")


@given(st.integers())
def test_no_word_returns_before_the_list_is_used_up(seed):
    chance, history = Random(seed), []
    for _ in range(21):
        history.append(draw(WORDS, [history], set(), chance))
    assert [set(history[start : start + 7]) for start in (0, 7, 14)] == [WORDS] * 3


def test_an_added_word_comes_once_and_not_until_it_has_caught_up():
    history = [*"abc", *"abc", *"ab"]
    assert draw(frozenset("abcd"), [history], set(), Random()) == "d"
    assert {draw(frozenset("abcd"), [[*history, "d"]], set(), Random(seed)) for seed in range(50)} == set("abcd")


def test_a_room_gets_a_word_that_is_new_to_as_many_as_possible():
    assert draw(WORDS, ["abc", "def"], set(), Random()) == "g"
    assert draw(WORDS, ["abcdef", "bcdefg"], {"a"}, Random()) == "g"
    assert draw(frozenset("abc"), ["ab", "bc", "c"], set(), Random()) == "a"


def test_avoided_words_are_drawn_only_when_there_is_no_other():
    assert draw(WORDS, [], set("abcdef"), Random()) == "g"
    assert draw(frozenset("a"), [], {"a"}, Random()) == "a"
