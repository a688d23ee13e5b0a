from functools import partial
from random import Random
from statistics import fmean

import pytest

from game.rules import bots
from game.rules.editions import EDITIONS
from game.rules.formats.classic import Classic
from game.rules.formats.format import Stage
from game.rules.formats.trio import Trio
from game.rules.guessing import status
from game.rules.marks import marks_in_every_grid, marks_of_rows
from game.rules.points import grid_of_squares, stars
from game.rules.ranking import Ranking
from wordlists.languages import languages


def test_each_guess_is_marked_against_every_unsolved_word():
    assert marks_of_rows(["horse", "robot"], "horse shout") == ["ccccc ppapa", "----- apaac"]


def test_it_is_won_when_all_are_solved_and_lost_on_the_last_guess():
    assert [status(words, "ab cd", 3) for words in (["cd"], ["cd", "xx", "ab"], ["cd", "xx", "yy"])] == [
        "playing",
        "won",
        "lost",
    ]


@pytest.mark.parametrize(("slug", "rows"), [("double", 7), ("quad", 9), ("octo", 13)])
def test_three_stars_take_three_guesses_to_spare_and_two_take_one(slug, rows):
    edition = EDITIONS[slug]
    assert edition.max_guesses(5) == rows
    assert [stars(won=True, guesses=rows - spare, hints=0, grids=edition.grids) for spare in range(4)] == [1, 2, 2, 3]


def test_what_is_shared_is_the_row_that_solved_each_word():
    rows = marks_of_rows(["xx"] * 9 + ["cd", "ab"], "ab cd ef xx")
    assert grid_of_squares(rows) == "1️⃣1️⃣ 1️⃣0️⃣\n🟥 1️⃣"


def test_in_a_race_more_words_solved_ranks_first():
    def board(found, guesses):
        return Stage(found == 4, guesses, 0, 60, 9, found)

    field = {
        "slow": [board(4, 9)],
        "quick": [board(4, 7)],
        "three": [board(3, 9)],
        "one": [board(1, 1)],
        "none": [board(0, 9)],
    }
    assert Classic().rank(field, Ranking.GUESSES) == {"quick": 1, "slow": 2, "three": 3, "one": 4}
    field = {"steady": [board(4, 9)] * 3, "lucky": [board(4, 5), board(4, 5), board(3, 9)]}
    assert Trio().rank(field, Ranking.GUESSES) == {"steady": 1, "lucky": 2}


def test_the_levels_of_bots_keep_their_order():
    english, chance = languages()["en"], Random(1)
    words = bots.Words(tuple(sorted(english.answers("unlimited", 5))), partial(english.guesses, 5))
    answers = [" ".join(chance.sample(words.everyday, 4)) for _ in range(60)]

    def guesses(level):
        return fmean(
            len(bots.play(level, partial(marks_in_every_grid, answer=each), 20, words, chance)) for each in answers
        )

    easy, medium, hard = map(guesses, bots.LEVELS.values())
    assert easy > medium > hard
