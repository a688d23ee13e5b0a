from game.rules.formats.format import Stage, Terms
from game.rules.formats.trio import Trio, total_guesses
from game.rules.ranking import Ranking


def words(*guesses, hints=0, seconds=60):
    """7 is a loss."""
    return [Stage(each < 7, min(each, 6), hints, seconds, 6) for each in guesses]


def test_a_word_that_is_lost_or_never_reached_costs_one_guess_more_than_it_allows():
    assert total_guesses(words(3, 7, 2)) == 12
    assert total_guesses(words(3)) == 17


def test_fewest_guesses_in_all_wins_then_fewest_hints_then_time():
    field = {
        "slow": words(3, 3, 3, seconds=400),
        "hinted": words(2, 4, 4, hints=1, seconds=10),
        "late": words(4, 4, 2, seconds=90),
        "early": words(2, 4, 4, seconds=80),
        "lucky": words(1, 7, 7),
        "blank": words(7, 7, 7),
    }
    assert Trio().rank(field, Ranking.TIME) == {"slow": 1, "early": 2, "late": 3, "hinted": 4, "lucky": 5}


def test_it_takes_seven_minutes_unless_set_and_has_no_closing_time():
    assert Trio().terms(Terms(1, None, 45, 2)) == Terms(1, 420, None, None)
    assert Trio().terms(Terms(1, 60, None, 2)).time_limit == 60
