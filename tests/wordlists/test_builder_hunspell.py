from pathlib import Path

import pytest

from wordlists.builder.hunspell.affixes import Affixes
from wordlists.builder.hunspell.check import read_dictionary, spell_out_wildcards
from wordlists.builder.hunspell.lexicon import HunspellLexicon, parse_entry

AFF = """
FORBIDDENWORD q
PFX N Y 1  # negation
PFX N 0 ne .
SFX Z Y 3
SFX Z a y a is:genitive
SFX Z a ou [^k]a
SFX Z a 0 [áú].a
SFX P Y 1
SFX P 0 ov/Y .
SFX Y Y 1
SFX Y 0 a .
SFX L N 1
SFX L 0 om .
"""


def lexicon(*entries: str, zipf: dict[str, float] | None = None) -> HunspellLexicon:
    return HunspellLexicon(
        aff_text=AFF,
        dic_text="\n".join([str(len(entries)), *entries]),
        alphabet=frozenset("abcdefghijklmnopqrstuvwxyzá"),
        is_noun=lambda entry: "po:noun" in entry.tags,
        zipf=zipf or {},
    )


@pytest.mark.parametrize(
    ("stem", "flags", "forms"),
    [
        pytest.param("ryba", "Z", "ryba ryby rybou", id="a suffix replaces the ending"),
        pytest.param("ruka", "Z", "ruka ruky", id="a condition rules a suffix out"),
        pytest.param("tráva", "Z", "tráva trávy trávou tráv", id="0 adds nothing"),
        pytest.param("brat", "P", "brat bratov bratova", id="a suffix brings flags of its own"),
        pytest.param("ruka", "ZN", "ruka ruky neruka neruky", id="a prefix combines with suffixes"),
        pytest.param("dub", "LN", "dub dubom nedub", id="unless the suffix forbids it"),
    ],
)
def test_inflection(stem: str, flags: str, forms: str) -> None:
    assert Affixes(AFF).inflect(stem, flags) == set(forms.split())


def test_words_leave_out_names_numerals_foreign_letters_and_other_lengths() -> None:
    assert lexicon("ryba/Z", "Praha/Z", "xxiii", "kölni").words() == {"rybou"}


def test_a_forbidden_form_is_no_word() -> None:
    assert lexicon("krava/Z", "kravy/q").words() == {"krava", "kravou"}


def test_a_review_entry_takes_its_own_flags_or_else_the_dictionarys() -> None:
    words = lexicon("krava/Z")
    assert words.inflect("krava") == {"krava", "kravy", "kravou"}
    assert words.inflect("appka/Z") == {"appka", "appky"}
    assert words.inflect("appka") == {"appka"}


def test_a_candidate_is_a_frequent_noun_with_another_form_in_use() -> None:
    words = lexicon(
        *("krava/Z po:noun", "vrana/Z po:noun", "zebra/Z po:noun", "dobra/Z po:adjective"),
        zipf={"krava": 4, "kravy": 3, "vrana": 4, "zebra": 2, "zebry": 2, "dobra": 5, "dobry": 5},
    )
    assert words.candidates() == {"daily-word": {"krava"}}


def test_wildcards_are_spelled_out_only_in_conditions() -> None:
    rules = "SFX Z Y 1\nSFX Z a 0 ú.a # e.g. kúra\n"
    assert spell_out_wildcards(rules) == "SFX Z Y 1\nSFX Z a 0 ú[^_]a # e.g. kúra\n"


@pytest.mark.parametrize(
    ("rules", "stem", "flags", "forms"),
    [
        pytest.param("FLAG num|SFX 12 Y 1|SFX 12 0 s .|SFX 1 Y 1|SFX 1 0 x .", "kat", "12,7", "kat kats", id="numbers"),
        pytest.param("AF 2|AF X|AF S|SFX S Y 1|SFX S 0 s .", "kat", "2", "kat kats", id="aliases"),
        pytest.param("OCONV 1|OCONV ĳ ij|SFX S Y 1|SFX S f ven ĳf", "schijf", "S", "schijf schijven", id="a ligature"),
    ],
)
def test_other_ways_of_writing_rules(rules: str, stem: str, flags: str, forms: str) -> None:
    assert Affixes(rules.replace("|", "\n")).inflect(stem, flags) == set(forms.split())


def test_the_forms_of_a_forbidden_entry_are_forbidden_too() -> None:
    assert lexicon("kravy", "krava/Zq", "vrana").words() == {"vrana"}


def test_tags_may_stand_in_brackets() -> None:
    assert parse_entry("cal/pt\t[CAT=nc,G=f]").tags == ("CAT=nc", "G=f")


def test_a_byte_order_mark_does_not_hide_the_encoding(tmp_path: Path) -> None:
    (tmp_path / "xx.aff").write_text("SET UTF-8", encoding="utf-8-sig")
    (tmp_path / "xx.dic").write_text("1\nação", encoding="utf-8-sig")
    assert read_dictionary(tmp_path / "xx") == ("SET UTF-8", "1\nação")
