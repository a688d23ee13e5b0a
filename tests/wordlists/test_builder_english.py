import gzip
import string
from pathlib import Path

import pytest

from wordlists.builder import BuildError
from wordlists.builder.english.lexicon import EnglishLexicon, regular_forms
from wordlists.builder.english.scowl import read_headwords, read_scowl
from wordlists.builder.english.wordnet import WordNet, definitions_file, shorten

SCOWL = {
    "english-words.10": "apple apples happy walk walks café's cliché spice spices",
    "english-words.70": "abaft",
    "english-words.80": "appled zonda harry ramen gerbera walked",
    "english-words.95": "aalii tarse tarses hanoi assoc roate roates roated roating zondas abafts vmsize vmsizes",
    "variant_3-words.35": "leant",
    "english-abbreviations.55": "assoc morph",
    "english-proper-names.95": "Gerbera Hanoi",
    "american-words.10": "color",
    "british-words.10": "colour",
    "english-upper.35": "Harry Walked",
}
GLOSSES = {"n1": "an insect", "n2": 'a female ruler; "the queen spoke"', "v1": "promote a pawn"}


@pytest.fixture
def lexicon(tmp_path: Path) -> EnglishLexicon:
    for name, words in SCOWL.items():
        (tmp_path / name).write_text(words.replace(" ", "\n"), encoding="utf-8")
    return EnglishLexicon(
        scowl=read_scowl(tmp_path),
        noun_share=lambda word: 0 if word == "happy" else 1,
        alphabet=frozenset(string.ascii_lowercase),
        zipf=dict.fromkeys(["apple", "apples", "happy", "walks", "color", "harry", "ramen", "aalii", "morph"], 4.0),
        webster={"tarse", "hanoi", "assoc", "unlisted"},
        wordnet={"morph", "foryml"},
    )


def test_guesses_take_both_spellings_and_fold_accents(lexicon: EnglishLexicon) -> None:
    assert {"color", "colour", "cliche", "abaft", "leant"} <= lexicon.words()


def test_a_rare_word_is_accepted_unless_it_is_only_a_familiar_name(lexicon: EnglishLexicon) -> None:
    assert {"appled", "ramen", "zonda", "gerbera", "walked"} <= lexicon.words()
    assert "harry" not in lexicon.words()


def test_an_obscure_word_needs_a_second_witness(lexicon: EnglishLexicon) -> None:
    assert {"tarse", "roate", "morph"} <= lexicon.words()
    assert not {"aalii", "vmsize", "vmsizes", "unlisted", "foryml"} & lexicon.words()


def test_no_witness_admits_a_name_or_an_abbreviation(lexicon: EnglishLexicon) -> None:
    assert not {"hanoi", "assoc"} & lexicon.words()


def test_the_last_level_inflects_rare_words_but_not_ordinary_ones(lexicon: EnglishLexicon) -> None:
    assert {"tarses", "roated", "zondas"} <= lexicon.words()
    assert "abafts" not in lexicon.words()


def test_webster_gives_the_common_words_of_1913(tmp_path: Path) -> None:
    entries = [
        "Tarse \\Tarse\\ (t[aum]rs), n. (Falconry)\n   The male falcon.\n   [1913 Webster]",
        "Modem \\Mo*dem\\, n.\n   A device.\n   [PJC]",
        "Hanoi \\Ha*noi\\ prop. n.\n   A city.\n   [1913 Webster]",
        "Abear \\A*bear\\, v. t.\n   To endure.\n   [Webster 1913 Suppl.]",
    ]
    (tmp_path / "gcide").write_bytes(gzip.compress("\n\n".join(entries).encode()))
    assert read_headwords(tmp_path / "gcide") == {"tarse", "abear"}


def test_candidates_are_common_uninflected_and_spelled_one_way(lexicon: EnglishLexicon) -> None:
    assert lexicon.candidates() == {"unlimited": {"apple", "happy"}, "daily-word": {"apple"}}


def test_a_review_entry_takes_its_known_forms_unless_it_ends_in_a_slash(lexicon: EnglishLexicon) -> None:
    assert lexicon.inflect("spice") == {"spice", "spices"}
    assert lexicon.inflect("spice/") == {"spice"}


@pytest.mark.parametrize(
    ("word", "forms"),
    [
        ("walk", "walks walked walking"),
        ("carry", "carries carried carrying"),
        ("hope", "hopes hoped hoping"),
        ("hop", "hops hopped hopping"),
        ("box", "boxes boxed boxing"),
    ],
)
def test_regular_forms(word: str, forms: str) -> None:
    assert regular_forms(word) == set(forms.split())


def test_wordnet_numbers_senses_in_index_order_and_weighs_nouns_by_use(tmp_path: Path) -> None:
    files = dict.fromkeys(["index.adj", "data.adj", "index.adv", "data.adv"], "") | {
        "index.noun": "  1 licence\nfish n 2 1 @ 2 1 00000020 00000010\n",
        "data.noun": "00000010 05 n | a food\n00000020 05 n | an animal\n",
        "index.verb": "fish v 1 0 1 1 00000010\n",
        "data.verb": "00000010 35 v | catch fish\n",
        "cntlist.rev": "fish%1:05:00:: 1 4\nfish%2:35:00:: 1 1\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    wordnet = WordNet(tmp_path)
    assert wordnet.glosses("fish") == {"n1": "an animal", "n2": "a food", "v1": "catch fish"}
    assert wordnet.noun_share("fish") == 0.75
    assert wordnet.noun_share("among") == 0


def test_wordnet_tells_words_from_names_by_their_synsets(tmp_path: Path) -> None:
    files = dict.fromkeys(["index.verb", "data.verb", "index.adv", "data.adv", "cntlist.rev"], "") | {
        "index.noun": "hanoi n 1 0 1 0 00000010\nmorph n 1 0 1 0 00000020\n",
        "data.noun": "00000010 15 n 01 Hanoi 0 000 | not hanoi\n00000020 10 n 02 form 0 morph 0 000 | a form\n",
        "index.adj": "afoot a 1 0 1 0 00000010\n",
        "data.adj": "00000010 00 s 01 afoot(p) 0 000 | walking\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert WordNet(tmp_path).lower_case_words() == {"morph", "afoot"}


def test_a_gloss_loses_its_asides_later_clauses_and_examples() -> None:
    assert shorten('(botany) a seed (or nut), dried; rare; "an acorn fell"') == "a seed, dried"


@pytest.mark.parametrize(
    ("choice", "meaning"),
    [(["n2"], "a female ruler"), (["v1"], "to promote a pawn"), (["model-written", "a ruler"], "a ruler")],
)
def test_a_definition_follows_the_chosen_sense(choice: list[str], meaning: str) -> None:
    assert definitions_file({"queen"}, {"queen": choice}, lambda _: GLOSSES) == f"queen\t{meaning}\n"


@pytest.mark.parametrize("senses", [{}, {"queen": ["n9"]}, {"queen": ["model-written"]}])
def test_an_answer_without_a_usable_sense_stops_the_build(senses: dict[str, list[str]]) -> None:
    with pytest.raises(BuildError, match="queen"):
        definitions_file({"queen"}, senses, lambda _: GLOSSES)
