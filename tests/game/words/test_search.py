import pytest
from hypothesis import given, strategies as st

from game.words.index import WordIndex
from game.words.search import Clues

ALPHABET = "aábcč"
WORDS = frozenset({"geese", "those", "horse", "shore", "sheep"})


@pytest.mark.parametrize(
    ("clues", "expected"),
    [
        (Clues(), "geese horse sheep shore those"),
        (Clues({1: "s", 5: "e"}), "shore"),
        (Clues(somewhere="rh"), "horse shore"),
        (Clues(ruled_out="rp"), "geese those"),
        pytest.param(Clues(somewhere="ee"), "geese sheep", id="twice is at least two"),
        pytest.param(Clues({1: "t"}, somewhere="t"), "those", id="a letter in place is somewhere"),
        pytest.param(Clues({5: "e"}, ruled_out="e"), "horse shore those", id="ruled out beyond its place"),
        pytest.param(Clues(somewhere="ee", ruled_out="e"), "sheep", id="ruled out beyond two"),
        pytest.param(Clues(misplaced={1: "h"}), "sheep shore those", id="has the letter, but not here"),
        pytest.param(Clues(misplaced={1: "hs", 2: "r"}), "", id="several in one spot"),
        pytest.param(Clues(misplaced={1: "s", 2: "s"}), "geese horse those", id="yellow in two rows is one copy"),
        pytest.param(Clues(misplaced={1: "e"}, ruled_out="e"), "horse shore those", id="yellow and grey is just one"),
    ],
)
def test_clues(clues, expected):
    index = WordIndex(WORDS, 5, "abcdefghijklmnopqrstuvwxyz")
    assert " ".join(index.find(clues.placed, clues.somewhere, clues.ruled_out, clues.misplaced)) == expected


@given(
    words=st.frozensets(st.text(ALPHABET, min_size=5, max_size=5), max_size=60),
    placed=st.dictionaries(st.integers(1, 5), st.sampled_from(ALPHABET), max_size=2),
    somewhere=st.text(ALPHABET, max_size=3),
    ruled_out=st.text(ALPHABET, max_size=2),
)
def test_the_index_finds_what_reading_every_word_would_in_the_alphabets_order(words, placed, somewhere, ruled_out):
    def fits(word):
        in_place = list(placed.values())
        return (
            all(word[position - 1] == letter for position, letter in placed.items())
            and all(word.count(letter) >= somewhere.count(letter) for letter in somewhere)
            and all(word.count(letter) <= max(somewhere.count(letter), in_place.count(letter)) for letter in ruled_out)
        )

    expected = sorted(filter(fits, words), key=lambda word: [ALPHABET.index(letter) for letter in word])
    assert WordIndex(words, 5, ALPHABET).find(placed, somewhere, ruled_out, {}).tolist() == expected
