from io import StringIO

import pytest
from django.core.management import CommandError, call_command


@pytest.mark.slow
def test_each_level_plays_as_well_and_as_fast_as_the_manual_says():
    call_command("bot_levels", games=250, stdout=(printed := StringIO()))
    lines = [line.split() for line in printed.getvalue().splitlines()[1:]]
    guesses, seconds = ({line[0]: float(line[column]) for line in lines} for column in (1, 3))
    assert 4.8 <= guesses["easy"] <= 5.6
    assert 4.0 <= guesses["medium"] <= 4.5
    assert guesses["hard"] <= 3.8
    assert seconds == pytest.approx({"easy": 120, "medium": 75, "hard": 45}, rel=0.1)


def test_a_list_that_does_not_exist_is_refused():
    with pytest.raises(CommandError, match="no answers"):
        call_command("bot_levels", length=12)
