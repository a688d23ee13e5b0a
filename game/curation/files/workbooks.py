"""Excel's .xlsx. Only as much of it is unpacked as the wanted rows take, where `load_workbook` would read it all."""

import io
import warnings
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any
from xml.etree.ElementTree import iterparse
from zipfile import ZipFile

from django.utils.translation import gettext as _

from core.refusals import Refusal
from game.curation.files.answers import loose_header
from game.curation.files.tables import MAX_COLUMNS, MAX_HEADER_ROW, MAX_ROWS, Row, Table, too_many_rows

_BYTES_A_ROW, _MOST_BYTES = 2048, 64 * 2**20


def workbook_table(content: bytes, most_rows: int) -> Table:
    """The first visible sheet that has a header, or else the first that has anything."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _table(content, most_rows)
    except Refusal:
        raise
    except Exception as error:  # A damaged workbook fails in the zip, the XML or the cell layer, each in its own way.
        message = _("We can't read this file as an Excel workbook. Save it again as .xlsx, without a password.")
        raise Refusal("invalid", message) from error


def _table(content: bytes, most_rows: int) -> Table:
    if most_rows == MAX_ROWS:
        # Counting so many takes a moment, where parsing them would take many seconds.
        archive = _Archive(content, _MOST_BYTES)
        if sum(archive.read(part).count(b"</row>") for part in archive.infolist()) > MAX_ROWS + MAX_HEADER_ROW:
            raise too_many_rows()
    tops: dict[str, Table] = {}
    # The search ends at a sheet that is too dear to look at, which counts as filled and without a header.
    with suppress(Refusal):
        for title, rows in _sheets(content, most_rows):
            tops[title] = Table([(1, [""])])
            tops[title] = Table.of(rows, 0)
    held = [title for title, top in tops.items() if top.rows]
    title = max(held, key=lambda title: loose_header(tops[title]) is not None, default="")
    table = Table.of(dict(_sheets(content, most_rows)).get(title, ()), most_rows)
    if len(held) > 1:
        table.notes.append(_("Only the sheet “%(title)s” was read.") % {"title": title})
    return table


def _sheets(content: bytes, most_rows: int) -> Iterator[tuple[str, Iterator[Row]]]:
    # Imported late, because it would add to the start of every process.
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.styles.stylesheet import apply_stylesheet
    from openpyxl.worksheet._reader import WorkSheetParser
    from openpyxl.xml.constants import SHARED_STRINGS

    def rows(name: str) -> Iterator[Row]:
        dates = {"epoch": book.wb.epoch, "date_formats": book.wb._date_formats}
        for line, cells in WorkSheetParser(book.archive.open(name), strings, data_only=True, **dates).parse():
            texts = {each["column"]: _text(each["value"]) for each in cells if each["value"] is not None}
            yield line, [texts.get(column + 1, "") for column in range(min(max(texts, default=0), MAX_COLUMNS))]

    book: Any = ExcelReader(io.BytesIO(content), read_only=True, keep_links=False)
    book.archive = _Archive(content, min(most_rows * _BYTES_A_ROW, _MOST_BYTES))
    book.read_manifest()
    book.read_workbook()
    apply_stylesheet(book.archive, book.wb)
    shared = book.package.find(SHARED_STRINGS)
    strings: Any = _Strings(book.archive.open(shared.PartName[1:])) if shared else []
    for sheet, part in book.parser.find_sheets():
        if sheet.state == "visible" and "chartsheet" not in part.Type:
            yield sheet.name, rows(part.target)


def _text(value: object) -> str:
    return f"={value}".upper() if isinstance(value, bool) else str(value).removesuffix(" 00:00:00")


class _Archive(ZipFile):
    """Refuses to unpack more than its allowance."""

    def __init__(self, content: bytes, allowance: int) -> None:
        super().__init__(io.BytesIO(content))
        self.allowance = allowance

    def open(self, *args: Any, **options: Any) -> Any:
        part: Any = super().open(*args, **options)
        read = part.read
        part.read = lambda size=-1: self._counted(read(size if size >= 0 else self.allowance + 1))
        return part

    def _counted(self, data: bytes) -> bytes:
        self.allowance -= len(data)
        if self.allowance < 0:
            raise Refusal("too_large", _("This workbook holds too much. Copy the words alone into a new one."))
        return data


class _Strings:
    """The texts that all the sheets share, read as far as the last that is asked for."""

    def __init__(self, part: IO[bytes]) -> None:
        self._unread, self._texts = (node for _event, node in iterparse(part) if node.tag.endswith("}si")), list[str]()

    def __getitem__(self, index: int) -> str:
        while len(self._texts) <= index:
            node = next(self._unread)
            self._texts.append("".join(each.text or "" for each in node.findall("{*}t") + node.findall("{*}r/{*}t")))
            node.clear()
        return self._texts[index].replace("_x000D_", "")
