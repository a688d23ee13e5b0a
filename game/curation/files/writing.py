"""Exports. They hold nothing but words, and a word is only letters, so no cell can be a formula."""

import io
from collections.abc import Iterable

from game.curation.files.tables import HEADING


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
