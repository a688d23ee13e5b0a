import pytest

from game.rules.text.names import all_told_apart, is_numbered, told_apart


@pytest.mark.parametrize(
    ("name", "there"),
    [
        ("sam", "Sam"),
        ("ŽOFIA", "žofia"),
        ("Z\u030cofia", "Žofia"),
        ("S\u0430m", "Sam"),
        ("\uff33am", "Sam"),
        ("Sam\ufe0f", "Sam"),
        ("\u0412\u0415\u0420\u0410", "\u0432\u0435\u0440\u0430"),
        ("STRASSE", "Straße"),
    ],
)
def test_a_name_that_looks_like_another_gets_a_number(name, there):
    assert told_apart(name, [there], 40) == f"{name} 2"


def test_an_accent_is_a_difference():
    assert told_apart("Žofia", ["Zofia"], 40) == "Žofia"


def test_the_number_is_the_first_free_one_and_fits():
    assert told_apart("Sam", ["sam", "SAM 2"], 40) == "Sam 3"
    assert told_apart("Samuel", ["Samuel"], 6) == "Samu 2"
    assert is_numbered("Samu 2", "Samuel", 6)
    assert not is_numbered("Sam 2", "Samuel", 6)


def test_a_number_goes_to_the_later_of_two_alike_and_takes_nobody_elses_name():
    assert all_told_apart(["Bob", "BOB", "Bob 2", "Bob"], 40) == ["Bob", "BOB 3", "Bob 2", "Bob 4"]
