"""Finding the words and their meanings in a table, whatever kind of file it came from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from django.utils.translation import gettext, gettext_lazy

from accounts.refusals import Refusal
from game.rules.words import normalise
from game.word_files import columns
from game.word_files.cells import as_line, as_word, is_one_word, names_meanings, names_total, names_words, visible
from wordlists.languages import Language

# The one that exports carry.
HEADING = "word"
MAX_ROWS = 200_000
MAX_COLUMNS = 64
# How far down a header may stand.
MAX_HEADER_ROW = 20
NO_COLUMN = -1
# With more plain words than this above it, a heading is just another entry in a list.
_MAX_ONE_WORD_TITLES = 2
_SAMPLED_ROWS = 200

Row = tuple[int, Sequence[str]]


class Cell(NamedTuple):
    line: int
    word: str


class Column(NamedTuple):
    position: int
    # Its heading, or else its first cell.
    label: str


@dataclass
class Table:
    """The rows that hold anything, each with its line number."""

    rows: list[Row]
    notes: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, rows: Iterable[Row]) -> "Table":
        filled = (row for row in rows if visible("".join(row[1])).strip())
        return cls(list(islice(filled, MAX_ROWS + MAX_HEADER_ROW + 1)))


@dataclass
class WordColumn:
    cells: list[Cell]
    headed: bool
    # What was guessed or left unread, so that nothing is dropped in silence.
    notes: list[str]
    # Of the cells that have one.
    meanings: dict[Cell, str] = field(default_factory=dict)
    columns: list[Column] = field(default_factory=list)
    words_at: int = 0
    meanings_at: int = NO_COLUMN


def too_many_rows() -> Refusal:
    text = gettext_lazy("There are more than %(thousands)d,000 rows. Split them into smaller files.")
    return Refusal("too_large", text, {"thousands": MAX_ROWS // 1000})


def no_words() -> Refusal:
    return Refusal("invalid", gettext_lazy("No words were found. Put one on each line, or in a column headed “word”."))


def tidy(text: str) -> str:
    return normalise(visible(text))


def word_column(table: Iterable[Row]) -> WordColumn:
    return pick_columns(Table.of(table))


def pick_columns(
    table: Table, language: Language | None = None, words_at: int | None = None, meanings_at: int | None = None
) -> WordColumn:
    """A column that is not given is found by its heading, or else by what it holds.

    The language's dictionary tells a column of names from one of words. Leave it out where names are words too.
    """
    notes = list(table.notes)
    headings, rows = _header_and_body(table.rows, notes)
    samples = _samples(rows)
    labels = {index: _cell(headings, index).strip() or cells[0] for index, cells in samples.items()}
    found = {index: Column(index, as_line(label)[:30]) for index, label in labels.items()}
    asked = words_at is not None

    if words_at is None:
        words_at = _headed_words(headings, samples)
    if words_at is None:
        others = {index: cells for index, cells in samples.items() if not names_meanings(_cell(headings, index))}
        words_at = columns.likeliest_words(others, language)
        if len(columns.columns_of_words(others)) > 1:
            text = gettext("No column is headed “word”, so we took the words from the one with “%(cell)s”.")
            notes.append(text % {"cell": found[words_at].label})
    if meanings_at is None:
        meanings_at = _meanings_at(headings, samples, words_at)
    if meanings_at == words_at:
        meanings_at = NO_COLUMN
    cells, meanings = _entries(rows, words_at, meanings_at, notes)

    unread = [each for each in samples if each not in (words_at, meanings_at) and columns.is_text(samples[each])]
    if unread and not asked:
        quoted = gettext("“%(cell)s”")
        text = gettext("We left out the columns with %(cells)s. To use one, head it “word” or “meaning”.")
        notes.append(text % {"cells": ", ".join(quoted % {"cell": found[index].label} for index in unread[:5])})
    return WordColumn(cells, bool(headings), notes, meanings, list(found.values()), words_at, meanings_at)


def find_header(rows: Sequence[Row]) -> tuple[int, int] | None:
    """Its position among the rows, and the column whose heading shows it to be one."""
    plain_words = 0
    for position, (_, cells) in enumerate(rows[:MAX_HEADER_ROW]):
        filled = {index: cell for index, cell in enumerate(cells[:MAX_COLUMNS]) if cell.strip()}
        if (index := _heading_of_words(rows, position, after_words=plain_words > 0)) is not None:
            # A title may read “Words” too.
            below = _heading_of_words(rows, position + 1, after_words=True) if len(filled) == 1 else None
            return (position, index) if below is None else (position + 1, below)
        if not plain_words and (meanings := [index for index in list(filled)[1:] if names_meanings(filled[index])]):
            return position, meanings[0]
        plain_words += any(map(is_one_word, filled.values()))
        if plain_words > _MAX_ONE_WORD_TITLES:
            break
    return None


def _heading_of_words(rows: Sequence[Row], position: int, *, after_words: bool) -> int | None:
    cells = rows[position][1][:MAX_COLUMNS] if position < len(rows) else ()
    named = (index for index, cell in enumerate(cells) if names_words(cell))
    return next((index for index in named if not _is_an_entry(rows, position, index, after_words=after_words)), None)


def _is_an_entry(rows: Sequence[Row], position: int, index: int, *, after_words: bool) -> bool:
    """“Slovo” is a heading, and also a word that a list may hold."""
    cells = rows[position][1]
    if tidy(cells[index]) == HEADING or any(map(names_meanings, cells)):
        return False
    if position + 1 == len(rows):
        return True
    stands_out = cells[index].strip()[0].isupper() and _cell(rows[position + 1][1], index).islower()
    return after_words and not stands_out


def _header_and_body(rows: list[Row], notes: list[str]) -> tuple[Sequence[str], list[Row]]:
    headings: Sequence[str] = ()
    if header := find_header(rows):
        position, index = header
        (line, headings), rows = rows[position], rows[position + 1 :]
        if position:
            notes.append(gettext("Line %(line)d is the header, so what stands above it wasn't read.") % {"line": line})
        elif tidy("".join(headings)) == tidy(headings[index]) != HEADING:
            text = gettext("We took “%(cell)s” for a heading. If it's one of your words, move it to the end.")
            notes.append(text % {"cell": as_line(headings[index])})
        # Printed and joined tables repeat their header.
        rows = [row for row in rows if row[1] != headings or len(headings) == 1]
    if len(rows) > MAX_ROWS:
        raise too_many_rows()
    if rows and _is_total(rows[-1][1]):
        notes.append(gettext("Line %(line)d looks like the table’s total, so it was left out.") % {"line": rows[-1][0]})
        rows = rows[:-1]
    return headings, rows if headings else _without_indents(rows)


def _is_total(cells: Sequence[str]) -> bool:
    label, *figures = [cell for cell in cells if cell.strip()]
    return names_total(label) and bool(figures) and not any(map(str.isalpha, "".join(figures)))


def _without_indents(rows: list[Row]) -> list[Row]:
    """In a plain list, a word counts wherever on its line it stands."""
    if any(len(cells) > 1 and sum(bool(cell.strip()) for cell in cells) > 1 for _, cells in rows):
        return rows
    return [(line, ["".join(cells)]) for line, cells in rows]


def _samples(rows: list[Row]) -> columns.Samples:
    samples: dict[int, list[str]] = {}
    for _, cells in rows:
        for index, cell in enumerate(cells[:MAX_COLUMNS]):
            if cell.strip() and len(sample := samples.setdefault(index, [])) < _SAMPLED_ROWS:
                sample.append(cell.strip())
    return dict(sorted(samples.items()))


def _headed_words(headings: Sequence[str], samples: columns.Samples) -> int | None:
    named = [index for index, heading in enumerate(headings) if names_words(heading)]
    # A heading that stands alone may be the title of the whole table.
    if sum(bool(heading.strip()) for heading in headings) == 1:
        named = [index for index in named if index in columns.columns_of_words(samples)]
    return named[0] if named else None


def _meanings_at(headings: Sequence[str], samples: columns.Samples, words_at: int) -> int:
    """Under another heading, such as “Author”, text is not for players' eyes."""
    named = [index for index in samples if names_meanings(_cell(headings, index))]
    unnamed = {index: cells for index, cells in samples.items() if not _cell(headings, index).strip()}
    found = named[0] if named else columns.likeliest_meanings(unnamed, words_at)
    return NO_COLUMN if found is None else found


def _entries(rows: list[Row], words_at: int, meanings_at: int, notes: list[str]) -> tuple[list[Cell], dict[Cell, str]]:
    found, meanings, blank = [], {}, []
    for line, cells in rows:
        if word := as_word(_cell(cells, words_at)):
            found.append(Cell(line, word))
            if meaning := _cell(cells, meanings_at).strip():
                meanings[found[-1]] = as_line(meaning)
        else:
            blank.append(line)
    if blank:
        text = gettext("Rows with nothing in the column of words were left out: %(count)d, from line %(line)d on.")
        notes.append(text % {"count": len(blank), "line": blank[0]})
    return found, meanings


def _cell(cells: Sequence[str], index: int) -> str:
    return cells[index] if 0 <= index < len(cells) else ""
