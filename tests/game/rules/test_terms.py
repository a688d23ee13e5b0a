import pytest

from game.rules.packs import MOST_KEYS, key_rows, letters_of
from game.rules.text.terms import Term, with_gaps
from wordlists.languages import language_named


@pytest.mark.parametrize(
    ("language", "written", "answer", "outline"),
    [
        ("es", "La mesa", "mesa", "la ____"),
        ("es", "el/la estudiante", "estudiante", "el/la __________"),
        ("de", "die Straße", "strasse", "die _______"),
        ("fr", "l’école", "ecole", "l'_____"),
        ("fr", "aujourd'hui", "aujourdhui", "_______'___"),
        ("fr", "un arc-en-ciel", "arcenciel", "un ___-__-____"),
        ("en", "to jump", "jump", "to ____"),
        ("en", "ice cream", "icecream", "___ _____"),
        ("en", "la mesa", "lamesa", "__ ____"),
        ("en", "the", "the", "___"),
        ("other", "Żółty", "żółty", "_____"),
        ("other", "молоко́", "молоко", "______"),
    ],
)
def test_only_a_terms_letters_are_typed(language, written, answer, outline):
    term = Term.of(written, language_named(language))
    assert (term.answer, term.outline) == (answer, outline)


@pytest.mark.parametrize(
    ("code", "written", "clue", "shown"),
    [
        ("de", "der Garten", "Wir spielen im Garten.", "Wir spielen im ____."),
        ("de", "Straße", "STRASSE, Hauptstraße", "____, Haupt____"),
        ("fr", "l'école", "Je vais à l'École.", "Je vais à l'____."),
        ("en", "ice cream", "An ice-cream van", "An ____ van"),
        ("en", "to jump", "Frogs jumped", "Frogs ____ed"),
        ("en", "art", "Part of an article", "Part of an article"),
    ],
)
def test_a_clue_has_a_gap_for_its_own_word(code, written, clue, shown):
    language = language_named(code)
    assert with_gaps(clue, Term.of(written, language), language) == shown


def test_a_keyboard_has_the_whole_alphabet_of_a_packs_letters():
    assert key_rows(letters_of(["żółty", "lunedì"])) == ["ìółż", "qwertyuiop", "asdfghjkl", "zxcvbnm"]
    assert letters_of(["кот"]) == letters_of(["дом"])


def test_any_keyboard_fits_a_phone():
    for count in range(1, MOST_KEYS + 1):
        letters = "".join(chr(0x3041 + place) for place in range(count))
        rows = key_rows(letters)
        assert "".join(rows) == letters
        assert len(rows) <= 6
        assert max(len(rows[0]), len(rows[-1]) + 3) <= 12
