"""Typed lists and CSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from django.utils.translation import gettext, gettext_lazy

from accounts.refusals import Refusal
from game.word_files.cells import as_word, is_one_word, names_meanings, names_words
from game.word_files.tables import MAX_HEADER_ROW, Row, Table, WordColumn, find_header, pick_columns
from wordlists.languages import Language

_SEPARATOR = re.compile(r"[,;\t|]")
_UNSPACED_SEPARATOR = re.compile(r"\t|[,;|](?=[^ ])")
# How people type a word and its meaning: “cell - the smallest unit”.
_DASH = re.compile(r"(?<=\w)(?: {1,3}[-–—] | ?[:=] )")
_QUOTED = re.compile(r'"[^"]*"')
# Excel's way of naming the separator.
_SEPARATOR_LINE = re.compile(r'\A"?sep=."?(?=[\r\n])', re.IGNORECASE)
_TYPED = "typed"


def read_text(text: str, language: Language | None = None) -> WordColumn:
    return pick_columns(text_table(text), language)


def text_table(text: str) -> Table:
    text = _SEPARATOR_LINE.sub("", text)
    separator = _separator(text)
    if separator == _TYPED:
        return Table.of((line, _DASH.split(each.strip(), maxsplit=1)) for line, each in enumerate(_lines(text), 1))
    table = Table.of(_rows(text, separator))
    # No spreadsheet puts a space after each comma.
    prose = separator == "," and text.count(",") == text.count(", ") + len(re.findall(r",(?:[\r\n]|\Z)", text))
    if _is_run_of_words(table.rows, separator, prose=prose):
        words = Table.of((line, [cell]) for line, cells in table.rows for cell in cells)
        if len(table.rows) > 1:
            words.notes.append(gettext("We read each line as several words. To give a meaning, type “word - meaning”."))
        return words
    return Table(_with_whole_meanings(table.rows, f"{separator} ", prose=prose))


def _lines(text: str) -> io.StringIO:
    return io.StringIO(text, newline=None)


def _separator(text: str) -> str:
    """The one beside a heading, or else the one that most often ends a line's first cell.

    `csv.Sniffer` will not do: in a plain list it takes a letter, and a title misleads it.
    """
    votes = Counter[str]()
    lines = list(islice((line.strip(" \n") for line in _lines(text) if line.strip()), 5 * MAX_HEADER_ROW))
    for line in lines:
        if _is_typed_pair(line):
            votes[_TYPED] += 1
        elif found := _first_separator(_QUOTED.sub("", line)):
            for separator in dict.fromkeys(_SEPARATOR.findall(line)):
                if not votes[separator] and any(names_words(cell.strip(' "')) for cell in line.split(separator)):
                    votes[separator] += 2
            votes[found[0]] += 1
    return max(+votes, key=votes.__getitem__, default=",")


def _first_separator(line: str) -> re.Match[str] | None:
    """One with a space after it may be punctuation, so it comes second."""
    return _UNSPACED_SEPARATOR.search(line) or _SEPARATOR.search(line)


def _is_typed_pair(line: str) -> bool:
    word, *meaning = _DASH.split(line, maxsplit=1)
    return bool(meaning) and "\t" not in line.strip() and not _SEPARATOR.search(as_word(word))


def _rows(text: str, separator: str) -> Iterator[Row]:
    # The extra line comes out as an empty row, unless an open quotation mark has swallowed it.
    reader = csv.reader(chain(_lines(text), ["\n"]), delimiter=separator, skipinitialspace=True)
    line = start = 1
    cells: list[str] = []
    try:
        for cells in reader:
            start, line = line, reader.line_num + 1
            if cells:
                yield start, cells
    except csv.Error:
        message = gettext_lazy("Line %(line)d is far too long, or its quotation mark is never closed.")
        raise Refusal("invalid", message, {"line": line}) from None
    if cells:
        message = gettext_lazy("Line %(line)d opens a quotation mark that is never closed. Remove or close it.")
        raise Refusal("invalid", message, {"line": start})


def _is_run_of_words(rows: list[Row], separator: str, *, prose: bool) -> bool:
    """As in “apple, grape, lemon”, where no cell is the meaning of another."""
    if not rows or (len(rows) > 1 and not prose) or find_header(rows):
        return False
    lines = [[cell for cell in cells if cell.strip()] for _, cells in rows[:MAX_HEADER_ROW]]
    fewest = 2 if len(rows) == 1 and separator == "," else 3
    words = [is_one_word(cell) for cells in lines for cell in cells]
    return max(map(len, lines)) >= fewest and 3 * sum(words) >= 2 * len(words) and _mostly_begin_with_words(lines)


def _mostly_begin_with_words(lines: list[list[str]]) -> bool:
    return 2 * sum(all(map(is_one_word, cells[:2])) for cells in lines) > len(lines)


def _with_whole_meanings(rows: list[Row], joint: str, *, prose: bool) -> list[Row]:
    """A meaning that was typed without quotation marks has been cut at each of its commas."""
    if header := find_header(rows):
        headings = rows[header[0]][1]
        last = len(headings) - 1 if names_meanings(headings[-1]) else None
    else:
        last = 1 if prose and all(is_one_word(cells[0]) for _, cells in rows if len(cells) > 2) else None
    if last is None:
        return rows
    return [(line, [*cells[:last], joint.join(filter(None, cells[last:]))]) for line, cells in rows]
