from game.rules.formats.format import Stage, Terms, fastest_solve
from game.rules.formats.sprint import Sprint
from game.rules.ranking import Ranking


def solved(guesses, at):
    return Stage(True, guesses, 0, at, 6)


def test_most_words_then_fewest_guesses_on_them_then_the_earlier_last_solve():
    boards = {
        "one": [solved(1, 5)],
        "wordy": [solved(4, 10), solved(4, 20)],
        "late": [solved(3, 10), solved(3, 90)],
        "early": [solved(3, 10), Stage(False, 6, 0, 30, 6), solved(3, 80), Stage(False, 2, 0, 170, 6)],
        "none": [Stage(False, 6, 0, 30, 6)],
    }
    assert Sprint().rank(boards, Ranking.TIME) == {"early": 1, "late": 2, "wordy": 3, "one": 4}


def test_it_lasts_three_minutes_unless_set_and_no_solve_closes_it():
    assert Sprint().terms(Terms(2, None, 60, 2)) == (2, 180, None, None)
    assert Sprint().terms(Terms(1, 30, None, 2)).time_limit == 30


def test_a_words_time_begins_with_the_end_of_the_one_before():
    assert fastest_solve([solved(3, 40), Stage(False, 6, 0, 45, 6), solved(3, 60)]) == 15
