"""Excel's .xlsx."""

import io
import warnings
from collections.abc import Iterator
from contextlib import closing
from typing import Any
from zipfile import ZipFile

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from game.word_files.tables import (
    MAX_COLUMNS,
    MAX_HEADER_ROW,
    MAX_ROWS,
    Row,
    Table,
    WordColumn,
    find_header,
    pick_columns,
    too_many_rows,
)

_MAX_UNPACKED_BYTES = 64 * 1024 * 1024
_EXCEL_ROWS = 2**20


def read_workbook(content: bytes) -> WordColumn:
    return pick_columns(workbook_table(content))


def workbook_table(content: bytes) -> Table:
    """The first visible sheet that has a header, or else the first that has anything."""
    # Imported late, because it would add to the start of every process.
    from openpyxl import load_workbook

    try:
        _check_size(content)
        with (
            warnings.catch_warnings(action="ignore"),
            closing(load_workbook(io.BytesIO(content), read_only=True, data_only=True)) as book,
        ):
            sheets = {each.title: Table.of(_rows(each)) for each in book.worksheets if each.sheet_state == "visible"}
    except Refusal:
        raise
    except Exception as error:  # A damaged workbook fails in the zip, the XML or the cell layer, each in its own way.
        message = _("We can't read this file as an Excel workbook. Save it again as .xlsx, without a password.")
        raise Refusal("invalid", message) from error
    filled = [title for title, table in sheets.items() if pick_columns(Table(table.rows[: MAX_HEADER_ROW + 1])).cells]
    if not filled:
        return Table([])
    title = max(filled, key=lambda title: find_header(sheets[title].rows) is not None)
    if len(filled) > 1:
        sheets[title].notes.append(_("Only the sheet “%(title)s” was read.") % {"title": title})
    return sheets[title]


def _check_size(content: bytes) -> None:
    """On the raw XML, which takes a moment where parsing it would take many seconds."""
    with ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > _MAX_UNPACKED_BYTES:
            raise Refusal("too_large", _("This workbook holds too much. Copy the words alone into a new one."))
        if sum(archive.read(part).count(b"</row>") for part in archive.infolist()) > MAX_ROWS + MAX_HEADER_ROW:
            raise too_many_rows()


def _rows(sheet: Any) -> Iterator[Row]:
    # Some programs state a sheet's size wrongly.
    sheet.reset_dimensions()
    for line, values in enumerate(sheet.iter_rows(max_row=_EXCEL_ROWS, max_col=MAX_COLUMNS, values_only=True), 1):
        if filled := len(values) - values.count(None):
            # Most of a row is padding, and most tables have no gaps.
            used = values if None in values[:filled] else values[:filled]
            yield line, ["" if value is None else str(value) for value in used]
