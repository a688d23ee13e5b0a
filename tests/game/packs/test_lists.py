import io
import zipfile
from datetime import date

import pytest
from hypothesis import given, strategies as st

from core.refusals import Refusal
from game.packs.lists import read_file, read_text
from game.packs.words import line_problems
from tests.support.curating import workbook

PETS = [("gato", "cat"), ("perro", "dog, hound"), ("pez", "fish")]
ANKI = "#separator:tab\n#html:true\n"


def uploaded(content, name="words.xlsx"):
    return read_file(name, io.BytesIO(content), "en")


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("la mesa - table\nel libro - book", [("la mesa", "table"), ("el libro", "book")]),
        ("ice cream - cold\nhot dog - sausage", [("ice cream", "cold"), ("hot dog", "sausage")]),
        ("Hastings - 1066\nWaterloo - 1815", [("Hastings", "1066"), ("Waterloo", "1815")]),
        ("Hastings\t1066\nWaterloo\t1815", [("Hastings", "1066"), ("Waterloo", "1815")]),
        ("twelve - 3 x 4\napple - 🍎\ncold - -5", [("twelve", "3 x 4"), ("apple", "🍎"), ("cold", "-5")]),
        ("sense - meaning\ncat - pet", [("sense", "meaning"), ("cat", "pet")]),
        ("sense\tmeaning\ncat\tpet", [("sense", "meaning"), ("cat", "pet")]),
        ("term - part of the year\ncat - pet", [("term", "part of the year"), ("cat", "pet")]),
        ("term\tpart of the year\ncat\tpet", [("term", "part of the year"), ("cat", "pet")]),
        ("cat - pet\ndog - pal\nword - a unit", [("cat", "pet"), ("dog", "pal"), ("word", "a unit")]),
        ("enzyme - catalyst", [("enzyme", "catalyst")]),
        ("rojo (red, or pink)\nhabitat (n.) - a home", [("rojo", "red, or pink"), ("habitat", "(n.) a home")]),
        ("well-known - famous: a star", [("well-known", "famous: a star")]),
        ("cell, a unit - small\natom, tiny", [("cell", "a unit - small"), ("atom", "tiny")]),
        ('hello\t"Hi!" he said\nbye\t"so long', [("hello", '"Hi!" he said'), ("bye", '"so long')]),
        ("bold - <b>thick</b>", [("bold", "<b>thick</b>")]),
        ("cat, dog, fish", [("cat", ""), ("dog", ""), ("fish", "")]),
    ],
)
def test_the_word_comes_first_and_its_clue_after_it(text, lines):
    reading = read_text(text, "es")
    assert (reading.lines, reading.notes) == (lines, [])


@pytest.mark.parametrize(
    "text",
    [
        "1. gato -cat\n\n2) perro: dog, hound \n- pez=fish",
        "gato—cat\nperro- dog, hound\npez\tfish",
        "gato -> cat\nperro (dog, hound)\npez, fish",
        "gato\tcat\nperro\tdog, hound\npez - fish",
        "gato,cat\nperro,dog, hound\npez,fish",
        "gato,cat;perro,dog, hound;pez,fish;",
        "gato\tcat;perro\tdog, hound;pez\tfish",
        "Palabra\tSignificado\r\ngato\tcat\r\nperro\tdog, hound\r\npez\tfish\r\n",
        'No.,Clue,Word,Level\n1,cat,gato,A1\n2,"dog, hound",perro,A1\n3,fish,pez,A2',
        ANKI + 'gato\t<b>cat</b>&nbsp;[sound:a.mp3]\nperro\t"<div class=""a"">dog,</div>hound"\n<i>pez</i>\tfish',
        ANKI + "#guid column:1\n#tags column:4\nq;7\tgato\tcat\tpets\nx\tperro\tdog,<br>hound\t\ny\tpez\tfish\t",
        "gato\tcat[sound:a.mp3]\nperro\tdog,&nbsp;hound\npez\t<b>fish</b>",
    ],
)
def test_hurried_typing_and_exports_read_alike(text):
    for reading in (read_text(text, "es"), uploaded(text.encode(), "words.txt")):
        assert (reading.lines, reading.notes) == (PETS, [])


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("cat,pet,easy\ndog,pal,hard", "column 1 and the clues from column 2"),
        ("1066\tHastings\n1815\tWaterloo", "column 2, and no clues"),
        ("Word,Author\ncat,Eva", "column 1 and the clues from column 2"),
        ("cat\na small pet\ndog\nit barks", "“a small pet” as one term"),
        ("cat - pet\ndog-pal", "“dog-pal” as one term"),
        ("word - meaning\ncat - pet", "Is “word” a heading?"),
        ("Word,Its use\ncat,pet", "Is “Word” a heading?"),
        ("term\nclass", "Is “term” a heading?"),
        ("Animals:\ncat - pet\ndog - pal", "Is “Animals” a heading?"),
        ("Animals\nWord\tClue\ncat\tpet", "Line 2 is the header"),
        ("gato, cat", "several words"),
        ("la mesa, el libro, la silla", "one word and its clue"),
    ],
)
def test_what_is_open_is_asked(text, question):
    assert question in " ".join(read_text(text, "es").notes)


def test_a_workbooks_values_read_as_they_look_and_a_truth_value_is_no_word(db):
    lines = uploaded(workbook([["Hastings", 1066], ["moon", date(1969, 7, 20)], ["yes", True], [True, "so"]])).lines
    assert [line.clue for line in lines] == ["1066", "1969-07-20", "TRUE", "so"]
    assert [problem[:25] for problem in line_problems("en", lines)] == ["", "", "", "TRUE is one of Excel's tr"]


def padded(content, name, padding):
    """The workbook with that much more XML at the end of one of its parts."""
    changed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as new:
        for part in old.namelist():
            data = old.read(part)
            new.writestr(part, data.replace(b"</sheetData>", padding + b"</sheetData>") if name in part else data)
    return changed.getvalue()


def test_a_large_second_sheet_is_not_read():
    book = workbook([["cat", "pet"]], [["marks"]])
    reading = uploaded(padded(book, "sheet2", b"<row><c><v>1</v></c></row>" * 300_000 + b"<broken"))
    assert (reading.lines, len(reading.notes)) == ([("cat", "pet")], 1)


@pytest.mark.parametrize(("row", "reason"), [(b"<row><c><v>1</v></c></row>", "far more"), (b" " * 26, "too much")])
def test_reading_stops_at_the_limit(row, reason):
    with pytest.raises(Refusal) as refused:
        uploaded(padded(workbook([["cat"]]), "sheet1", row * 300_000 + b"<broken"))
    assert reason in refused.value.message


@given(st.text("word,;\t\"\r\n \0á=-:1.()'\u200b"))
def test_any_text_gives_lines_or_a_refusal(text):
    try:
        lines = read_text(text, "fr").lines
    except Refusal:
        return
    assert 0 < len(lines) <= len(text)


@pytest.mark.parametrize(
    "text",
    [
        "gato cat\nperro dog",
        "cat dog fox",
        "cat - pet, dog - animal, fox - wild",
        "Español - Inglés\ngato - cat\nperro - dog",
        "Week three\ncat\ndog\nfox\nowl",
    ],
)
def test_what_may_have_been_meant_otherwise_is_asked_about(text):
    assert read_text(text, "en").notes
