import pytest

from wordlists.builder.hunspell.affixes import Affixes
from wordlists.builder.hunspell.check import spell_out_wildcards
from wordlists.builder.hunspell.lexicon import HunspellLexicon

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
