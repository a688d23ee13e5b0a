from functools import partial
from random import Random

import pytest

from game.rules import bots
from game.rules.cast import CAST
from game.rules.hard_mode import check_hard_mode
from game.rules.marks import marks
from wordlists.languages import languages

each_level = pytest.mark.parametrize("level", bots.LEVELS)


def words_of(language="en", edition="unlimited", length=5):
    lists = languages()[language]
    return bots.Words(tuple(sorted(lists.answers(edition, length))), partial(lists.guesses, length))


def play(level, answer, seed, words=None):
    mark = partial(marks, answer=answer)
    return bots.play(bots.LEVELS[level], mark, len(answer) + 1, words or words_of(), Random(seed))


@each_level
def test_another_answer_that_fits_the_marks_so_far_changes_no_guess_and_no_pause(level):
    everyday, compared = words_of().everyday, 0
    for seed, answer in enumerate(Random(1).sample(everyday, 10)):
        game = play(level, answer, seed)
        for known in range(len(game)):
            seen = [move.word for move in game[:known]]
            twins = [
                word for word in everyday if word != answer and all(marks(g, word) == marks(g, answer) for g in seen)
            ]
            for twin in twins[:2]:
                assert play(level, twin, seed)[: known + 1] == game[: known + 1]
                compared += known > 0
    assert compared >= 20


@each_level
@pytest.mark.parametrize(
    "game", [("en", "unlimited", 5), ("sk", "daily-word", 7), ("cs", "daily-word", 6), ("uk", "unlimited", 5)], ids=str
)
def test_a_bot_plays_everyday_words_in_hard_mode_and_none_twice(level, game):
    words = words_of(*game)
    for seed, answer in enumerate(Random(2).sample(words.everyday, 15)):
        played = [move.word for move in play(level, answer, seed, words)]
        assert len(set(played) & set(words.everyday)) == len(played)
        assert played[-1] == answer or len(played) == len(answer) + 1
        for row, word in enumerate(played):
            check_hard_mode(word, played[:row], answer)


@each_level
def test_a_bot_has_a_few_favourite_openers_and_they_come_quickest(level):
    games = [play(level, "crane", seed) for seed in range(20)]
    assert len({game[0].word for game in games}) == 3
    assert sum(game[0].seconds for game in games) < sum(game[1].seconds for game in games) / 1.5


def test_a_word_that_a_player_chose_is_looked_for_in_the_dictionary():
    assert play("hard", "fjord", 1, words_of()._replace(everyday=("crane", "moist")))[-1].word == "fjord"


def test_a_word_on_no_list_is_simply_lost():
    assert len(play("hard", "qqqqq", 1)) == 6


def test_each_of_the_cast_has_its_own_openers_and_none_repeats_a_letter():
    openers = {bot.name: bots.favourites(bot.way_of_playing(), words_of()) for bot in CAST}
    assert len({frozenset(words) for words in openers.values()}) == len(CAST) == 12
    assert all(len(set(word)) == 5 for words in openers.values() for word in words)
