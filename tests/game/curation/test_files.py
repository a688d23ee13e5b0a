import io
import unicodedata
import zipfile

import pytest
from hypothesis import given, strategies as st

from core.refusals import Refusal
from game.curation.files.answers import FORMATS, pick_columns
from game.curation.files.reading import read_file
from game.curation.files.tables import NO_COLUMN
from game.curation.files.text import text_table
from tests.support.curating import workbook
from wordlists.languages import languages

WORDS = ["kôrka", "vŕtačka", "ťavka"]


def column(content, name="words.csv", language="sk"):
    return read_file(name, io.BytesIO(content.encode() if isinstance(content, str) else content), languages()[language])


def entries(content, **how):
    found = column(content, **how)
    return [(cell.word, found.meanings.get(cell, "")) for cell in found.cells]


def read(content, name="words.csv"):
    return [cell.word for cell in column(content, name).cells]


def refusal(content, name="words.csv"):
    with pytest.raises(Refusal) as refused:
        column(content, name)
    return refused.value.message


@pytest.mark.parametrize(
    "text",
    [
        "kôrka\nvŕtačka\nťavka",
        "\ufeffword\r\nkôrka\r\nvŕtačka\r\nťavka\r\n",
        "kôrka\rvŕtačka\rťavka\r",
        unicodedata.normalize("NFD", "KÔRKA\nVŕtačka\nŤAVKA\n"),
        "\n  kôrka\u00a0\n\n\tvŕtačka \n\u200bťavka\t\n\n",
        "kôrka;crust, of bread\nvŕtačka;a, b, c\n;\nťavka;\n",
        "kôrka\t1,5\nvŕtačka\t2,5\nťavka\t3\n",
        ",kôrka\n,vŕtačka\n,ťavka\n",
        'id, "Word" ,note\n1,kôrka,"two\nlines"\n2, "vŕtačka"\n3\n4,ťavka,"a ""b"""\n',
        "New words, March, draft\n\nnote;WORD\na, b;kôrka\n;vŕtačka\nc;ťavka\n",
        "Answers\nword\nkôrka\nvŕtačka\nťavka\n",
        "kôrka,1\nvŕtačka,2\nťavka,3.5\nTotal,6.5\n",
        *(f"{heading}\nkôrka\nvŕtačka\nťavka" for heading in ("Slova", "Slová", "Words", "SLOVO:", "Slovo (sk)")),
        "Veci\nSlovo\nkôrka\nvŕtačka\nťavka",
        "Slová;\n1;kôrka\n2;vŕtačka\n3;ťavka",
        "1;kôrka\n2;vŕtačka\n3;ťavka",
        "Ján Novák;kôrka\nEva Malá;vŕtačka\nJán Novák;ťavka",
        "Zuzana;kôrka\nMartin;vŕtačka\nEva;ťavka",
        "Kôrka;okraj\nVŕtačka;stroj\nŤavka;zviera",
        "Autor;Slovo\njano;kôrka\nAutor;Slovo\neva;vŕtačka\njano;ťavka",
        "kôrka, vŕtačka, ťavka",
        "kôrka;vŕtačka;ťavka\n",
        "kôrka\tvŕtačka\tťavka",
        "1. kôrka\n2) vŕtačka\n• ťavka",
        "sep=;\nkôrka;1\nvŕtačka;2\nťavka;3\n",
    ],
)
def test_text_as_people_save_it_reads_like_a_clean_list(text):
    assert read(text) == WORDS


@pytest.mark.parametrize(
    "sheets",
    [
        [[["kôrka", 1], ["vŕtačka"], [], [" ŤAVKA "]]],
        [[["Answers"], [], [None, "id", "Word"], [None, 1, "kôrka"], [None, 2, "vŕtačka"], [None, 3, "ťavka"]]],
        [[["Notes"]], [], [["word"], ["kôrka"], ["vŕtačka"], ["ťavka"]]],
    ],
)
def test_workbooks_read_like_a_clean_list(sheets):
    assert read(workbook(*sheets), "WORDS.XLSX") == WORDS


def test_the_word_false_survives_excel_taking_it_for_a_truth_value():
    assert read(workbook([[False]]), "words.xlsx") == ["false"]


def test_lines_are_numbered_as_in_the_file():
    assert column('Title\n\nword,note\napple,"a\nb"\n\nberry\n').cells == [(4, "apple"), (7, "berry")]


def test_word_far_down_a_plain_list_is_no_header():
    assert read("apple\nberry\nlemon\nword\nmelon") == ["apple", "berry", "lemon", "word", "melon"]


def test_total_is_a_word_unless_it_labels_figures():
    assert read("apple\ntotal") == read("apple,a fruit\ntotal,a sum") == ["apple", "total"]
    assert "Line 2 looks like the table’s total" in column("apple,1\ntotal,1").notes[-1]


def test_what_was_left_unread_is_mentioned():
    assert "the one with “apple”" in column("apple,berry\nlemon,melon").notes[0]
    assert "“Slovo” for a heading" in column("Slovo\nmačka").notes[0]
    assert "the columns with “Autor”" in column("Slovo;Autor\nmačka;Eva").notes[0]
    assert "Line 2 is the header" in column("apple\nword\nberry").notes[0]
    assert "Only the sheet" in column(workbook([["apple"]], [["berry"]]), "words.xlsx").notes[0]
    assert "1, from line 3 on" in column("word,note\napple,red\n,blue").notes[0]
    assert column("id,word,meaning\n1,apple,red").notes == []


@pytest.mark.parametrize("encoding", ["cp1250", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(("language", "word"), [("sk", "mačka"), ("sk", "ľalia"), ("cs", "kůň"), ("cs", "řeřicha")])
def test_a_file_is_read_in_the_encodings_of_its_language(encoding, language, word):
    content = f'"Slovo";Význam\r\n{word};živá vec\r\n'.encode(encoding)
    assert entries(content, language=language) == [(word, "živá vec")]
    assert read(word.encode(encoding)) == [word]


def test_the_same_bytes_read_as_their_language_writes_them():
    assert entries(b"cream;cr\xe8me", language="en") == [("cream", "crème")]
    assert entries(b"cream;cr\xe8me", language="sk") == [("cream", "crčme")]


@pytest.mark.parametrize(
    "content",
    [
        "Slovo;Význam\nmačka;Zviera, ktoré pradie\nťavka;\n",
        "Význam;Č.;Slovo\nZviera, ktoré pradie;1;mačka\n;2;ťavka\n",
        "Zviera, ktoré pradie;mačka\n;ťavka",
        "Vec;Význam\nmačka;Zviera, ktoré pradie\nťavka\n",
        "mačka\tZviera, ktoré pradie\nťavka\t\n",
        '1,mačka,12.3.2026,"Zviera,\nktoré pradie"\n2,ťavka,13.3.2026,\n',
        "mačka - Zviera, ktoré pradie\nťavka",
        "1. Mačka: Zviera, ktoré pradie\n2. Ťavka",
        "word,meaning\nmačka,Zviera, ktoré pradie\nťavka",
        workbook([["Slovo", "Nápoveda"], ["mačka", " Zviera,  ktoré pradie"], ["ťavka"]]),
    ],
)
def test_meanings_are_kept_whole_with_their_capitals(content):
    assert entries(content) == [("mačka", "Zviera, ktoré pradie"), ("ťavka", "")]


def test_words_with_commas_between_them_are_all_words():
    assert entries("apple, grape") == [("apple", ""), ("grape", "")]
    assert read("apple, grape, lemon,\nmelon, peach") == ["apple", "grape", "lemon", "melon", "peach"]
    assert read("apple, grape, ice cream") == ["apple", "grape", "ice cream"]
    assert len(read(", ".join(["apple"] * 100))) == 100
    assert entries("cell, a small, living unit") == [("cell", "a small, living unit")]
    assert entries("mačka;zviera") == [("mačka", "zviera")]


@pytest.mark.parametrize("words", [["slovo"], ["mačka", "slovo", "ťavka"], ["cell", "answer", "term", "atom"]])
def test_a_word_that_could_be_a_heading_stays_in_its_list(words):
    assert read("\n".join(words)) == words


def test_columns_can_be_chosen():
    table = text_table("Slovo;Význam;Synonymum\nmačka;zviera;micka")
    chosen = pick_columns(table, words_at=2, meanings_at=0)
    assert (chosen.meanings, chosen.notes) == ({(2, "micka"): "mačka"}, [])
    assert list(chosen.columns.values()) == ["Slovo", "Význam", "Synonymum"]
    assert pick_columns(table, meanings_at=NO_COLUMN).meanings == {}


@pytest.mark.parametrize("name", ["old.xls", "renamed.csv", "locked.xlsx"])
def test_an_old_workbook_is_refused_with_the_way_to_mend_it(name):
    assert "Save it as .xlsx or CSV" in refusal(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), name)


@pytest.mark.parametrize("content", [b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "kôrka\n".encode("utf-16-le")])
def test_what_is_not_text_is_refused_with_the_way_to_mend_it(content):
    assert "“CSV UTF-8”" in refusal(content)


def test_broken_files_are_refused_with_the_cause():
    assert "Line 2 opens a quotation mark" in refusal('apple,a\nberry,"b\nlemon,c\n')
    assert "Line 1 is far too long" in refusal("a" * 200_000)
    assert "No words" in refusal("word\n\n")
    assert "Excel workbook" in refusal("apple\n", "words.xlsx")
    assert "Excel workbook" in refusal(workbook([["apple"]])[:-200], "words.xlsx")


def test_the_limits():
    assert len(read("word\n" + "apple\n" * 200_000)) == 200_000
    assert "200,000 rows" in refusal("apple\n" * 200_001)
    assert "5 MB" in refusal(b" " * (5 * 2**20 + 1))


@pytest.mark.parametrize(("part", "times", "reason"), [(b"<row></row>", 200_100, "rows"), (b" ", 2**26 + 1, "much")])
def test_a_huge_workbook_is_refused_before_it_is_parsed(part, times, reason):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", part * times)
    assert reason in refusal(content.getvalue(), "words.xlsx")


@given(st.text('word,;\t"\r\n \0á=-:1.\u200b'))
def test_any_text_gives_words_or_a_refusal(text):
    try:
        words = read(text)
    except Refusal:
        return
    assert all(word and word == word.strip() for word in words)


@pytest.mark.parametrize("suffix", FORMATS)
def test_an_export_reads_back_unchanged(suffix):
    write, _ = FORMATS[suffix]
    assert read(write(WORDS), f"export.{suffix}") == sorted(WORDS)
