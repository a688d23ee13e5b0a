"""The first tier beyond the board: every length, and the spellings without accents."""

from wordlists.builder.hunspell.lexicon import HunspellLexicon
from wordlists.builder.lists import make_lists, with_every_blocked_spelling
from wordlists.builder.review import Review


def blocked(review, *entries):
    lexicon = HunspellLexicon(
        aff_text="PFX N Y 1\nPFX N 0 ne .\nSFX Z Y 2\nSFX Z a y a\nSFX Z a ami a",
        dic_text="\n".join([str(len(entries)), *entries]),
        alphabet=frozenset("abcdefghijklmnopqrstuvwxyzáíšž"),
        is_noun=lambda entry: "po:noun" in entry.tags,
        zipf={},
    )
    return with_every_blocked_spelling(make_lists(lexicon, review), lexicon, review).blocked


def test_forms_too_short_or_too_long_for_a_board_are_blocked():
    expected = {"koza", "kozy", "kozami", "potvora", "potvory", "potvorami"}
    assert blocked(Review(blocked={"koza", "potvora/Z"}), "koza/Z") == expected


def test_a_form_is_also_blocked_without_its_accents():
    assert blocked(Review(blocked={"žaba"}), "žaba/Z") == {"žaba", "žaby", "žabami", "zaba", "zaby", "zabami"}


def test_a_spelling_that_may_be_an_innocent_word_is_spared():
    review = Review(
        blocked={"koža", "šaty", "nešikovnicami", "žaba", "žumpa"}, innocent={"zába"}, extra_words={"zumpa"}
    )
    assert blocked(review, "koza", "sáty", "sikovnica/ZN") == review.blocked


def test_the_review_may_block_a_spared_spelling_by_listing_it():
    assert blocked(Review(blocked={"šaty", "saty"}), "sáty") == {"šaty", "saty"}
