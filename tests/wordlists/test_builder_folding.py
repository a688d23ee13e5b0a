"""Dictionaries whose words fold, whose nouns have a capital, or whose flags are long."""

import pytest

from wordlists.builder import BuildError
from wordlists.builder.hunspell.affixes import Affixes
from wordlists.builder.hunspell.lexicon import HunspellLexicon
from wordlists.builder.lists import make_lists, with_every_blocked_spelling
from wordlists.builder.recipes import RECIPES
from wordlists.builder.review import Review
from wordlists.languages import languages

LONG_FLAGS = """
FLAG long
FULLSTRIP
NEEDAFFIX ()
SFX S. Y 2
SFX S. 0 0/L' .
SFX S. 0 s .
SFX v0 Y 1
SFX v0 aller vais aller
PFX L' Y 1
PFX L' 0 l' .
PFX Um Y 1
PFX Um 0 0/S. .
"""


def built(code, entries, review, zipf=None):
    language = languages()[code]
    lexicon = HunspellLexicon(
        aff_text="ONLYINCOMPOUND o\nSFX N Y 1\nSFX N 0 n .\nSFX S Y 1\nSFX S 0 s .",
        dic_text="\n".join(["0", "\tA comment", *entries.split()]),
        alphabet=frozenset(language.alphabet),
        is_noun=RECIPES[code].is_noun,
        zipf={},
        fold=language.fold,
        capitalises_nouns=RECIPES[code].capitalises_nouns,
    )
    lists = make_lists(lexicon, review, language.fold, zipf)
    return with_every_blocked_spelling(lists, lexicon, review, language.fold)


def keeping(*words, **tiers):
    return Review(verdicts={"unlimited": dict.fromkeys(words, True)}, **tiers)


@pytest.mark.parametrize(
    ("stem", "flags", "forms"),
    [
        pytest.param("ami", "S.()", "ami amis", id="no form with an apostrophe"),
        pytest.param("aller", "v0()", "vais", id="a stem that needs an affix, and loses every letter to it"),
        pytest.param("volt", "Um()", "volt volts", id="a prefix brings flags of its own"),
    ],
)
def test_long_flags(stem, flags, forms):
    assert Affixes(LONG_FLAGS).inflect(stem, flags) == set(forms.split())


def test_length_counts_after_folding():
    assert built("fr", "cœur manœuvre bœuf/S", Review()).guesses == {"coeur", "boeuf", "boeufs"}


def test_a_capital_is_a_name_unless_the_word_declines_or_ends_a_compound():
    lists = built("de", "Straße/N Berlin/S Milch milch/oz Sahne UNESCO/N", Review(extra_words={"Sahne"}))
    assert lists.spellings == {"strasse": "Straße", "milch": "Milch", "sahne": "Sahne"}
    assert lists.guesses == set(lists.spellings)


def test_a_blocked_word_spares_an_innocent_one_that_folds_alike():
    lists = built("fr", "pêche péché/S", Review(blocked={"péché"}))
    assert (lists.guesses, lists.never_answers) == ({"peche"}, {"peche"})
    assert lists.blocked == {"péché", "péchés", "peches"}


def test_a_blocked_word_with_no_accent_stays_rude_in_text():
    lists = built("fr", "pêche peche", Review(blocked={"peche"}))
    assert (lists.guesses, lists.blocked, lists.rude_twins) == ({"peche"}, set(), {"peche"})


def test_a_blocked_word_is_no_answer_through_an_innocent_one():
    with pytest.raises(BuildError, match="in a blocked tier: pêche"):
        built("fr", "pêche péché", keeping("pêche", blocked={"péché"}))


def test_of_words_that_fold_alike_the_answer_gives_its_spelling_or_else_the_most_frequent():
    assert built("fr", "pêche péché", Review(), {"pêche": 4}).spellings == {"peche": "pêche"}
    assert built("fr", "pêche peche", Review()).spellings == {}
    assert built("fr", "pêche péché", keeping("péché"), {"pêche": 4}).spellings == {"peche": "péché"}
    with pytest.raises(BuildError, match="folded alike: péché pêche"):
        built("fr", "pêche péché", keeping("pêche", "péché"))
