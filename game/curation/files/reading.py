"""Where an uploaded file comes in. Pasted text goes to `game.curation.files.text`."""

from pathlib import PurePath
from typing import IO

from charset_normalizer import from_bytes
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from core.refusals import Refusal
from game.curation.files.answers import WordColumn, pick_columns
from game.curation.files.tables import MAX_ROWS, Table, no_words
from game.curation.files.text import text_table
from game.curation.files.workbooks import workbook_table
from wordlists.languages import UNICODE, Language

# An .xls or a .doc begins so, and so does an .xlsx with a password.
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_ZIP = b"PK\x03\x04"
_OTHER_FORMATS = {".xls", ".xlsb", ".ods", ".numbers", ".doc", ".docx", ".odt", ".pages", ".rtf", ".pdf"}


def too_many_bytes() -> Refusal:
    text = _("This file is larger than %(megabytes)g MB. Split it into smaller ones.")
    return Refusal("too_large", text, {"megabytes": settings.MAX_UPLOAD_BYTES / 2**20})


def read_file(name: str, file: IO[bytes], language: Language | None = None) -> WordColumn:
    column = pick_columns(file_table(name, file, language), language)
    if not column.cells:
        raise no_words()
    return column


def file_table(name: str, file: IO[bytes], language: Language | None = None, most_rows: int = MAX_ROWS) -> Table:
    content, suffix = file.read(settings.MAX_UPLOAD_BYTES + 1), PurePath(name).suffix.lower()
    if len(content) > settings.MAX_UPLOAD_BYTES:
        raise too_many_bytes()
    if suffix in _OTHER_FORMATS or content.startswith(_OLD_OFFICE):
        raise Refusal("invalid", _("We can't read this kind of file. Save it as .xlsx or CSV, without a password."))
    if suffix == ".xlsx" or content.startswith(_ZIP):
        return workbook_table(content, most_rows)
    text = from_bytes(content, cp_isolation=list(language.encodings if language else UNICODE)).best()
    if text is None or "\0" in str(text):
        raise Refusal("invalid", _("We can't read this file as text. Save it as “CSV UTF-8” or .xlsx."))
    return text_table(str(text), most_rows)
