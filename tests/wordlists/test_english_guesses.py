"""How wide the committed English guess lists are, and what stays out of them."""

import pytest

from wordlists.builder.review import read_review
from wordlists.languages import DATA, languages

ENGLISH = languages()["en"]


def accepted(words: str) -> list[str]:
    return [word for word in words.split() if word in ENGLISH.guesses(len(word))]


@pytest.mark.parametrize(("length", "floor"), [(5, 12_000), (6, 22_000), (7, 33_000)])
def test_there_are_enough_guesses_for_keen_players(length: int, floor: int) -> None:
    assert len(ENGLISH.guesses(length)) >= floor


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("soare roate tarse salet ouija", id="openers"),
        pytest.param("snark aecial zyzzyva", id="rare"),
        pytest.param("morph morphs morphed vocab prelim", id="clipped"),
        pytest.param("async bokeh respawn captcha romcom romcoms", id="recent"),
        pytest.param("hella lotta vibed chillax numpty fangirl", id="informal"),
        pytest.param("leant spelt smelt spilt dreamt learnt spoilt unspelt", id="British past tenses"),
        pytest.param("annexe carcase bikkie braai", id="Commonwealth"),
        pytest.param("umami pinot rioja paneer mojito tagine bulgogi gruyere mojitos", id="food and drink"),
        pytest.param("iftar kaiju djembe vinyasa", id="loanwords"),
        pytest.param("petri sherpa saluki frisbee gerbera", id="also a name"),
    ],
)
def test_each_kind_of_word_is_accepted(words: str) -> None:
    assert accepted(words) == words.split()


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("texas paris jesse alaska gibson bangkok", id="names at level 80"),
        pytest.param("hanoi kahlua babbage slovene koran", id="names at level 95"),
        pytest.param("ascii assoc approx unesco arctan bibliog", id="abbreviations"),
        pytest.param("flrie vmsize chkfil hpital theyre foryml", id="junk"),
        pytest.param("taked wents oftens growed teached", id="wrong inflections"),
    ],
)
def test_names_abbreviations_and_junk_are_refused(words: str) -> None:
    assert accepted(words) == []


def test_rare_and_regional_slurs_and_obscenities_are_blocked() -> None:
    words = "boong gippo gyppos ginzo muntu reffo taigs chinkie pooftah woofter shikse ballock ratshit"
    assert set(words.split()) <= ENGLISH.blocked()
    assert accepted(words) == []


def test_a_slur_that_is_innocent_elsewhere_is_refused_but_not_masked() -> None:
    assert accepted("nigra skimo lezes") == []
    assert not {"nigra", "skimo", "lezes"} & ENGLISH.blocked()


def test_no_word_that_the_review_adds_is_taken_away_again() -> None:
    words = " ".join(sorted(read_review(DATA / "en" / "review").extra_words))
    assert accepted(words) == words.split()
