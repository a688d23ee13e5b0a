import pytest

from game.rules.formats.knockout import Knockout
from tests.support.formats import ranks, result, tally

knockout = Knockout()


@pytest.mark.parametrize(
    ("written", "out"),
    [
        pytest.param("a b c d", "d", id="the worst quarter"),
        pytest.param("a b c d e", "de", id="rounded up"),
        pytest.param("a b c=d", "cd", id="with anyone tied"),
        pytest.param("a / b c d", "bcd", id="those who did not solve are all tied"),
        pytest.param("a b c d / e", "de", id="a solver makes up the quarter"),
        pytest.param("/ a b c", "", id="never everyone"),
        pytest.param("a=b", "", id="nor everyone in a tie"),
    ],
)
def test_who_is_out(written, out):
    assert knockout.out(tally(knockout, result(written))) == set(out)


def test_only_those_still_in_race_on_even_when_away():
    assert knockout.contenders(tally(knockout, result("a b c d"))) == ["a", "b", "c"]


def test_the_later_out_the_better_whatever_the_points():
    results = [result("c a b d / e"), result("a b c"), result("b a")]
    assert ranks(knockout, *results) == {"b": 1, "a": 2, "c": 3, "d": 4, "e": 4}
    assert [knockout.is_finished(tally(knockout, *results[:played]), 10) for played in (1, 2, 3)] == [
        False,
        False,
        True,
    ]


def test_after_ten_rounds_series_points_decide():
    results = [result("b a c"), *[result("/ a b")] * 9]
    assert [knockout.is_finished(tally(knockout, *results[:played]), 10) for played in (9, 10)] == [False, True]
    assert ranks(knockout, *results) == {"b": 1, "a": 2, "c": 3}


def test_a_finalist_who_is_removed_comes_second_and_two_leave_no_winner():
    before_final = tally(knockout, result("a b c"))
    walkover = knockout.without(before_final, {"a"})
    assert (knockout.is_finished(walkover, 10), knockout.ranks(walkover)) == (True, {"b": 1, "a": 2, "c": 3})
    assert knockout.winners(knockout.without(before_final, {"a", "b"})) == []


def test_one_who_misses_a_round_is_behind_those_who_raced_it_and_ahead_of_those_out_before():
    assert ranks(knockout, result("a b c d"), result("b c")) == {"b": 1, "c": 2, "a": 3, "d": 4}
