from game.rules.formats.classic import Classic
from game.rules.formats.format import Stage
from game.rules.formats.tally import Placing
from game.rules.formats.titles import titles
from game.rules.ranking import Ranking
from tests.support.formats import ranks, result, tally

classic = Classic()


def test_solvers_rank_by_guesses_then_hints_then_time():
    boards = {
        "a": (True, 3, 1, 5),
        "b": (True, 3, 0, 50),
        "c": (True, 2, 2, 90),
        "d": (True, 3, 0, 49),
        "e": (False, 1, 0, 1),
    }
    ranked = classic.rank({racer: [Stage(*board, 6)] for racer, board in boards.items()}, Ranking.GUESSES)
    assert ranked == {"c": 1, "d": 2, "b": 3, "a": 4}


def test_the_table_keeps_everyone_who_has_raced():
    table = classic.table(tally(classic, result("a b / c"), result("a c b"), result("b c")))
    assert [line[:4] for line in table] == [("a", 6, 2, 1), ("b", 5, 1, 2), ("c", 3, 0, 3)]


def test_wins_break_a_tie_on_points_and_a_full_tie_shares_its_rank():
    assert ranks(classic, result("a b c"), result("c b a")) == {"a": 1, "c": 1, "b": 3}


def test_nobody_wins_alone_or_without_a_solve():
    assert classic.winners(tally(classic, result("a"))) == classic.winners(tally(classic, result("/ a b"))) == []
    assert classic.winners(tally(classic, result("a=b c"))) == ["a", "b"]


def test_titles_go_to_one_racer_each():
    results = [result("a b / c"), result("c a / b"), result("c b a")]
    results[1]["a"], results[2]["b"] = Placing(2, fastest=9.5), Placing(2, fastest=12)
    assert titles(classic, tally(classic, *results)) == [
        ("fastest", "a", 9.5),
        ("comeback", "c", 2),
        ("steady", "a", 3),
    ]
    assert titles(classic, tally(classic, *[result("a b")] * 3)) == []
