"""Typed lists, CSV, and the exports of Quizlet and Anki."""

import csv
import html
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from django.utils.translation import gettext as _

from core.refusals import Refusal
from game.curation.files.cells import DASH, is_one_word, role_of
from game.curation.files.tables import MAX_HEADER_ROW, MAX_ROWS, Row, Table, filled

# Excel names its separator, and Anki its settings, in lines before the table.
_SETTINGS = re.compile(r'\A(?:"?sep=."?\n|#(?:separator|html|tags|columns|deck|notetype|\w+ column):.*\n)+', re.I)
_ANKI_MARKUP = re.compile(r"(</?(?:br|div|p|li)\b[^<>]*>)|</?[a-z][^<>]*>|\[sound:[^\[\]]*\]", re.I)
# Quizlet can put all its cards on one line.
_CARDS = re.compile(r"(?:[^;,\t\n]+[,\t][^;\n]+;)+[^;,\t\n]+[,\t][^;\n]+;?\n*")
# One with a space after it may be punctuation, so it comes second.
_SEPARATORS = [re.compile(r"\t"), re.compile(r"[,;|](?=[^ ])"), re.compile(r"[,;|]")]


def text_table(text: str, most_rows: int = MAX_ROWS) -> Table:
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))
    settings = "".join(_SETTINGS.findall(text))
    text = "\n" * settings.count("\n") + text.removeprefix(settings)
    text = text.replace(";", "\n") if _CARDS.fullmatch(text) else text
    separator = _separator(text)
    try:
        table = Table.of(_rows(text, separator, strict=separator == "\t"), most_rows)
    except Refusal:
        if separator != "\t":
            raise
        # Typists and Quizlet quote nothing, so their quotation marks are part of the text.
        table = Table.of(_rows(text, separator, quoting=csv.QUOTE_NONE), most_rows)
    if "#html:true" in settings or (not settings and "\t" in text and re.search(r"\[sound:|&nbsp;|<br>", text)):
        table.rows = [(line, [_without_markup(cell) for cell in cells]) for line, cells in table.rows]
    ankis_own = {int(number) - 1 for number in re.findall(r" column:(\d{1,2})", settings)}
    rows = ((line, [cell for at, cell in enumerate(cells) if at not in ankis_own]) for line, cells in table.rows)
    return _with_whole_clues(Table.of(rows, most_rows), text, separator, most_rows)


def _separator(text: str) -> str:
    """The one beside a heading, or else the one that most often ends a line's first cell.

    `csv.Sniffer` will not do: in a plain list it takes a letter, and a title misleads it.
    """
    votes = Counter[str]()
    for line in islice((line.strip(" \n") for line in io.StringIO(text) if line.strip()), 5 * MAX_HEADER_ROW):
        line = re.sub(r"\([^()]*\)", "", line[:1000])
        bare = re.sub(r'"[^"]*"', "x", line)
        found, dash = next(filter(None, (each.search(bare) for each in _SEPARATORS)), None), DASH.search(bare)
        if dash and "\t" not in bare.strip() and not _SEPARATORS[1].search(bare[: dash.end()]):
            votes["\t"] += 1  # It leaves a typed line whole.
        elif found:
            is_header = any(role_of(cell.strip(' "')) == "word" for cell in line.split(found[0]))
            votes[found[0]] += 3 if is_header and not votes[found[0]] else 1
    return max(votes, key=votes.__getitem__, default="\t")


def _rows(text: str, separator: str, **dialect: Any) -> Iterator[Row]:
    # The extra line comes out as an empty row, unless an open quotation mark has swallowed it.
    reader = csv.reader(chain(io.StringIO(text), ["\n"]), delimiter=separator, skipinitialspace=True, **dialect)
    line = start = 1
    cells: list[str] = []
    try:
        for cells in reader:
            start, line = line, reader.line_num + 1
            if cells:
                yield start, cells
    except csv.Error:
        message = _("Line %(line)d is far too long, or its quotation mark is never closed.")
        raise Refusal("invalid", message, {"line": line}) from None
    if cells:
        message = _("Line %(line)d opens a quotation mark that is never closed. Remove or close it.")
        raise Refusal("invalid", message, {"line": start})


def _with_whole_clues(table: Table, text: str, separator: str, most_rows: int) -> Table:
    """Mend what was cut at every comma, though it is a sentence or a run of words such as “apple, grape, lemon”."""
    top = table.top()
    headings = next((cells for cells in top if len(cells) > 1 and {"word", "meaning"} & set(map(role_of, cells))), ())
    # No spreadsheet puts a space after its separators.
    is_prose = not re.search(rf"(?m)^[^{separator}\n]*[{separator}].*[{separator}]\S", text)
    words = [is_one_word(cell) for cells in top for cell in filled(cells)]
    is_run = 3 * sum(words) >= 2 * len(words) and 2 * sum(all(map(is_one_word, each[:2])) for each in top) > len(top)
    fewest = 2 if len(top) == 1 and separator == "," else 3
    spaced = separator == "," and not re.search(r",\S", text)
    if not headings and is_run and (spaced or not top[1:]) and max(len(filled(cells)) for cells in top) >= fewest:
        if top[1:] or len(words) == 2 or not spaced:
            table.notes.append(_("We read each line as several words. To give a meaning, type “word - meaning”."))
        table.rows = Table.of(((line, [cell]) for line, cells in table.rows for cell in cells), most_rows).rows
    elif role_of(headings[-1]) == "meaning" if headings else is_prose and not any(each[0].isdigit() for each in top):
        last = max(len(headings) - 1, 1)
        if len(top) == 1 and top[0][2:]:
            table.notes.append(_("We read this as one word and its clue. Put each word on a line of its own."))
        joined = ((line, cells, f"{separator} ".join(filled(cells[last:]))) for line, cells in table.rows)
        table.rows = [(line, [*cells[:last], clue] if cells[last:] else cells) for line, cells, clue in joined]
    return table


def _without_markup(cell: str) -> str:
    return html.unescape(_ANKI_MARKUP.sub(lambda found: " " if found[1] else "", cell))
