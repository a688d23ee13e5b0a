"""A curator's table. Its words are single ones from the dictionary, so they can be found under any header."""

import io
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.translation import gettext as _

from game.curation.files import tables
from game.curation.files.cells import TRUTH_VALUES, as_line, is_one_word, role_of, split_line, tidy
from game.curation.files.tables import HEADING, NO_COLUMN, Table, cell, filled
from wordlists.languages import Language


def as_text(words: Iterable[str]) -> bytes:
    return "".join(f"{word}\n" for word in sorted(words)).encode()


def as_csv(words: Iterable[str]) -> bytes:
    # Without the byte-order mark, Excel garbles accents.
    return "".join(f"{word}\r\n" for word in [HEADING, *sorted(words)]).encode("utf-8-sig")


def as_workbook(words: Iterable[str]) -> bytes:
    # Imported late, because it would add to the start of every process.
    from openpyxl import Workbook

    book, content = Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet("Answers")
    for word in [HEADING, *sorted(words)]:
        sheet.append([word])
    book.save(content)
    return content.getvalue()


FORMATS = {
    "txt": (as_text, "text/plain; charset=utf-8"),
    "csv": (as_csv, "text/csv; charset=utf-8"),
    "xlsx": (as_workbook, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


class Cell(NamedTuple):
    line: int
    word: str


@dataclass
class WordColumn:
    notes: list[str]
    # Each one's heading, or else its first cell, by its position.
    columns: dict[int, str]
    words_at: int
    meanings_at: int
    cells: list[Cell] = field(default_factory=list)
    meanings: dict[Cell, str] = field(default_factory=dict)


def pick_columns(
    whole: Table, language: Language | None = None, words_at: int | None = None, meanings_at: int | None = None
) -> WordColumn:
    table = whole.under(loose_header(whole))
    if len(table.rows) > tables.MAX_ROWS:
        raise tables.too_many_rows()
    columns, asked = table.columns(), words_at is not None
    labels = {each: as_line(cell(table.headings, each).strip() or cells[0])[:30] for each, cells in columns.items()}
    words_at = _words_at(table, columns, language) if words_at is None else words_at
    texts = [each for each, cells in columns.items() if each != words_at and tables.mostly_text(cells)]
    if meanings_at is None and (meanings_at := table.headed("meaning")) is None:
        # Under another heading, such as “Author”, text is not for players' eyes, and nor are names before the word.
        free = [each for each in texts if not cell(table.headings, each).strip()]
        before = [each for each in free if " " in columns[each][0] and not columns[each][0].istitle()]
        meanings_at = next(iter([each for each in free if each > words_at] + before), NO_COLUMN)
    if not asked and table.headed("word") != words_at and any(all(map(is_one_word, columns[each])) for each in texts):
        text = _("No column is headed “word”, so we took the words from the one with “%(cell)s”.")
        table.notes.append(text % {"cell": labels.get(words_at, "")})
    column = _filled_in(WordColumn(table.notes, labels, words_at, meanings_at), table)
    if not asked and (unread := [_("“%(cell)s”") % {"cell": labels[each]} for each in texts if each != meanings_at]):
        text = _("We left out the columns with %(cells)s. To use one, head it “word” or “meaning”.")
        table.notes.append(text % {"cells": ", ".join(unread[:5])})
    return column


def loose_header(table: Table) -> int | None:
    """One known heading is enough here. Under a single word it must stand out, for it may be a word of the list."""
    rows = [split_line(cells[0]) if len(cells) == 1 else cells for cells in table.top()]
    found, words_above = None, 0
    for place, (cells, below) in enumerate(zip(rows, [*rows[1:], ()], strict=False)):
        roles = list(map(role_of, cells))
        if "word" in roles:
            heading, next_word = cells[roles.index("word")].strip(), cell(below, roles.index("word"))
            stands_out = (
                tidy(heading) == HEADING or "meaning" in roles or (heading[0].isupper() and next_word.islower())
            )
            if stands_out or (below and not words_above):
                found = place
        elif "meaning" in roles[1:] and not words_above:
            found = place
        words_above += any(map(is_one_word, cells))
        # A title may read “Words” too.
        if words_above > 2 or (found is not None and (found < place or len(filled(cells)) > 1)):
            break
    return found


def _words_at(table: Table, columns: dict[int, list[str]], language: Language | None) -> int:
    """The first column of single words, unless it holds people's names and a later one holds words of the language."""
    tops = {each: cells[:200] for each, cells in columns.items() if each != table.headed("meaning")}
    counts = {each: sum(map(is_one_word, cells)) for each, cells in tops.items()}
    fitting = [each for each, count in counts.items() if 2 * count >= max(counts.values())] or [0]
    if (headed := table.headed("word")) is not None and (headed in fitting or len(filled(table.headings)) > 1):
        return headed

    def known(each: int) -> int:
        words = {language.fold(tidy(text)) for text in tops[each]} if language else set()
        return sum(len(word) <= 16 and word in language.guesses(len(word)) for word in words if language)

    def holds_names(each: int) -> bool:
        return 2 * sum(map(str.istitle, tops[each])) > len(tops[each]) >= 2 * known(each)

    later = fitting[1:] if fitting[1:] and holds_names(fitting[0]) else []
    return next((each for each in later if known(each) and not holds_names(each)), fitting[0])


def _filled_in(column: WordColumn, table: Table) -> WordColumn:
    blank = []
    for line, cells in table.rows:
        word, meaning = tables.entry(cells, column.words_at, column.meanings_at)
        if not word:
            blank.append(line)
            continue
        # “False” is an answer, whatever Excel has made of it.
        column.cells.append(found := Cell(line, TRUTH_VALUES.get(word, word).lower()))
        column.meanings |= {found: meaning} if meaning else {}
    if blank:
        text = _("Rows with nothing in the column of words were left out: %(count)d, from line %(line)d on.")
        column.notes.append(text % {"count": len(blank), "line": blank[0]})
    return column
