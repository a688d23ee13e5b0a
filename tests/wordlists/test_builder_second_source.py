from wordlists.builder.hunspell.lexicon import HunspellLexicon
from wordlists.builder.second_source import BothVarieties, WithWordList, ding_words
from wordlists.languages import languages


def dictionary(entries, ending="s"):
    language = languages()["pt"]
    return HunspellLexicon(
        aff_text=f"SFX S Y 1\nSFX S 0 {ending} .",
        dic_text="\n".join(["0", *entries.split()]),
        alphabet=frozenset(language.alphabet),
        is_noun=lambda entry: True,
        zipf={},
        fold=language.fold,
        min_zipf={"unlimited": 0},
    )


def test_either_variety_may_be_guessed_and_only_what_both_have_is_proposed():
    both = BothVarieties(dictionary("ténis praia/S"), dictionary("tênis praia"))
    assert both.words() == {"ténis", "tênis", "praia", "praias"}
    assert both.candidates() == {"unlimited": {"praia"}}


def test_a_reviewed_word_has_the_forms_of_both_varieties_unless_it_names_its_flags():
    both = BothVarieties(dictionary("praia/S"), dictionary("praia/S", ending="l"))
    assert both.all_forms("praia") == {"praia", "praias", "praial"}
    assert both.inflect("praia/S") == {"praia", "praias"}


def test_a_list_adds_its_ordinary_words_and_those_of_their_forms_that_are_in_use():
    listed = ["sisal", "tarot", "Lisboa", "ad hoc", "sol", "praia"]
    widened = WithWordList(dictionary("praia"), listed, "S", in_use={"tarots", "praias"})
    assert widened.words() == {"praia", "sisal", "tarot", "tarots"}
    assert widened.candidates() == {"unlimited": {"praia"}}


def test_ding_gives_its_marked_german_words_but_no_names_or_parts_of_phrases():
    text = """# Tabelle {f}
Opiat {n}; starkes Mittel {n} | Opiate {pl} :: opiate {n} | opiates
mulmig {adj}; Berliner {adj} :: queasy
Donau {f} [geogr.] :: Danube"""
    assert ding_words(text) == {"Opiat", "Opiate", "mulmig"}
