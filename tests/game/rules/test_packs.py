from game.rules.packs import LENGTHS, fellow_words, guesses_allowed


def test_a_puzzle_allows_one_guess_more_than_it_has_letters_but_six_to_eight():
    assert [guesses_allowed(length) for length in LENGTHS] == [6, 6, 6, 7, 8, 8, 8, 8, 8, 8, 8, 8]


def test_a_words_fellows_are_the_packs_others_of_its_length():
    assert fellow_words("golgi", ["golgi", "krebs", "cell"]) == ["krebs"]
