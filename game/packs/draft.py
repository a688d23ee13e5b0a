"""A pack in its editor. It holds whatever was typed, fit or not, so that a refusal loses nothing."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple, Self

import msgspec
from django import forms
from django.http import QueryDict

from core.refusals import Refusal, malformed
from game.curation.files.cells import as_line
from game.curation.files.tables import MAX_COLUMNS, NO_COLUMN, Table, entry, filled
from game.models import Pack
from game.packs import words
from game.packs.lists import Reading
from game.packs.words import Line


class Columns(forms.Form):
    words_at = forms.IntegerField(min_value=0, max_value=MAX_COLUMNS)
    clues_at = forms.IntegerField(min_value=NO_COLUMN, max_value=MAX_COLUMNS)


class DraftLine(NamedTuple):
    line: Line
    # What it was read from, if it came with the latest list. The page carries them, so it can be read another way.
    cells: Sequence[str] = ()

    @property
    def carried(self) -> str:
        return json.dumps(self.cells, ensure_ascii=False) if self.cells else ""


@dataclass
class Draft:
    title: str
    language: str
    entries: list[DraftLine] = field(default_factory=list)
    # Typed or pasted, and not yet made into lines.
    text: str = ""
    words_at: int = 0
    clues_at: int = 1
    # What the reader guessed or left out.
    notes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, pack: Pack) -> Self:
        return cls(pack.title, pack.language, [DraftLine(Line(*each)) for each in pack.lines])

    @classmethod
    def posted(cls, fields: QueryDict, language: str) -> Self:
        posted = zip_longest(*map(fields.getlist, ("word", "clue", "cells")), fillvalue="")
        entries = [DraftLine(line, _cells(cells)) for *pair, cells in posted if any(line := Line.typed(*pair))]
        columns = chosen.cleaned_data if (chosen := Columns(fields)).is_valid() else {}
        return cls(as_line(fields.get("title", "")), language, entries, fields.get("text", ""), **columns)

    @property
    def lines(self) -> list[Line]:
        return [each.line for each in self.entries]

    @property
    def latest(self) -> list[int]:
        """The places of the lines that came with the latest list, or else of all."""
        return [place for place, each in enumerate(self.entries) if each.cells] or list(range(len(self.entries)))

    @property
    def columns(self) -> dict[int, str]:
        """The latest list's, each with its first cell, where there is more to choose than Swap does."""
        columns = Table([(0, each.cells) for each in self.entries]).columns()
        is_plain = len(columns) <= 2 and columns.keys() <= {self.words_at, self.clues_at}
        return {} if is_plain else {position: as_line(cells[0])[:30] for position, cells in columns.items()}

    @property
    def can_swap(self) -> bool:
        return any(self.entries[place].line.clue for place in self.latest)

    @property
    def can_pair(self) -> bool:
        return len(self.latest) % 2 == 0 and not any(self.entries[place].line.clue for place in self.latest[::2])

    def add(self, reading: Reading) -> None:
        if problem := words.count_problem(len(self.entries) + len(reading.rows)):
            raise Refusal("invalid", problem)
        earlier = [DraftLine(line) for line in self.lines]
        self.entries = [*earlier, *map(DraftLine, reading.lines, reading.rows)]
        self.words_at, self.clues_at = reading.words_at, reading.clues_at
        self.notes += reading.notes

    def swap(self) -> None:
        for place in self.latest:
            (word, clue), cells = self.entries[place]
            self.entries[place] = DraftLine(Line(clue, word), cells)
        if self.clues_at != NO_COLUMN:
            self.words_at, self.clues_at = self.clues_at, self.words_at

    def pair(self) -> None:
        """Make every second line the clue of the one above it."""
        for above, below in reversed(list(zip(self.latest[::2], self.latest[1::2], strict=False))):
            line = Line(self.entries[above].line.word, ", ".join(filled(self.entries.pop(below).line)))
            self.entries[above] = DraftLine(line, line)
        self.words_at, self.clues_at = 0, 1

    def use_columns(self) -> None:
        self.entries = [
            DraftLine(Line.typed(*entry(cells, self.words_at, self.clues_at)) if cells else line, cells)
            for line, cells in self.entries
        ]


def _cells(carried: str) -> list[str]:
    try:
        return msgspec.json.decode(carried or "[]", type=list[str])[:MAX_COLUMNS]
    except msgspec.DecodeError:
        raise malformed() from None
