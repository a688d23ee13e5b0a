"""A pack in its editor. It holds whatever was typed, fit or not, so that a refusal loses nothing."""

from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Self

from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict

from accounts.refusals import Refusal
from game.models import Pack
from game.rules.packs import MOST_WORDS
from game.services import pack_words
from game.services.pack_words import Line
from game.word_files.cells import as_line
from game.word_files.reading import file_table
from game.word_files.tables import Table, no_words, pick_columns
from game.word_files.text import text_table
from wordlists.languages import languages


@dataclass
class Draft:
    title: str
    language: str
    lines: list[Line] = field(default_factory=list)
    # Typed or pasted, and not yet made into lines.
    text: str = ""
    # What the reader guessed or left out.
    notes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, pack: Pack) -> Self:
        return cls(pack.title, pack.language, [Line(*each) for each in pack.lines])

    @classmethod
    def posted(cls, fields: QueryDict, language: str) -> Self:
        pairs = zip_longest(fields.getlist("word"), fields.getlist("clue"), fillvalue="")
        lines = [line for pair in pairs if any(line := Line.typed(*pair))]
        return cls(as_line(fields.get("title", "")), language, lines, fields.get("text", ""))

    def read_text(self) -> None:
        if self.text.strip():
            self._add(text_table(self.text))
            self.text = ""

    def read_file(self, upload: "UploadedFile[bytes]") -> None:
        self._add(file_table(upload.name or "", upload, languages()[self.language]))

    def checked_lines(self) -> list[tuple[Line, str]]:
        """Each with why it will not do."""
        return list(zip(self.lines, pack_words.line_problems(self.language, self.lines), strict=True))

    def _add(self, table: Table) -> None:
        # With no language, because names are words here.
        column = pick_columns(table)
        if not column.cells:
            raise no_words()
        if (count := len(self.lines) + len(column.cells)) > MOST_WORDS:
            raise Refusal("invalid", pack_words.count_problem(count))
        self.lines += [Line.typed(cell.word, column.meanings.get(cell, "")) for cell in column.cells]
        self.notes += column.notes
