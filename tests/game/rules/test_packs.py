from game.rules.packs import LENGTHS, accepts, fellow_words, guesses_allowed


def test_a_puzzle_allows_one_guess_more_than_it_has_letters_but_six_to_eight():
    assert [guesses_allowed(length) for length in LENGTHS] == [6, 6, 7, 8, 8, 8, 8, 8]


def test_a_guess_is_a_dictionary_word_or_one_of_the_packs():
    fellows = fellow_words("golgi", ["golgi", "krebs", "cell"])
    assert fellows == ["krebs"]
    assert [accepts(word, fellows, {"horse"}, "abc") for word in ("horse", "krebs", "abcab")] == [True, True, False]


def test_with_no_list_of_that_length_a_guess_is_any_letters():
    assert [accepts(word, [], None, "abc") for word in ("abca", "abc1")] == [True, False]
