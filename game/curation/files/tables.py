"""A list's rows, from any source. The word comes first and its clue after it, unless a header says otherwise."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Self

from django.utils.translation import gettext as _

from core.refusals import Refusal
from game.curation.files.cells import as_line, role_of, split_line, tidy, visible, word_and_clue

# The one that exports carry.
HEADING = "word"
MAX_ROWS, MAX_COLUMNS = 200_000, 64
# How far down a header may stand.
MAX_HEADER_ROW = 20
NO_COLUMN = -1

Row = tuple[int, Sequence[str]]


@dataclass
class Table:
    """The rows that hold anything, each with its line number."""

    rows: list[Row]
    # What was guessed or left unread, so that nothing is dropped in silence.
    notes: list[str] = field(default_factory=list)
    headings: Sequence[str] = ()

    @classmethod
    def of(cls, rows: Iterable[Row], most: int) -> Self:
        """Reads only as far as it takes to see that there are too many."""
        return cls(list(islice((row for row in rows if visible("".join(row[1])).strip()), most + MAX_HEADER_ROW + 1)))

    def top(self) -> list[Sequence[str]]:
        return [cells[:MAX_COLUMNS] for _line, cells in self.rows[:MAX_HEADER_ROW]]

    def header(self) -> int | None:
        """The place of the table's first row, if its every cell is a known heading. Only titles may stand above it."""
        top = [filled(cells) for cells in self.top()]
        first = next((place for place, cells in enumerate(top) if len(cells) > 1), 0)
        roles = set(map(role_of, top[first])) if top else {None}
        return first if None not in roles and (len(top[first]) > 1 or (roles == {"word"} and top[1:])) else None

    def under(self, header: int | None) -> Self:
        """Return the table without its title, header and total, and with each typed line in two cells."""
        rows = [(line, cells[:MAX_COLUMNS]) for line, cells in self.rows]
        notes, headings = list(self.notes), self.headings
        if header is not None:
            line, headings = rows[header]
            # Printed and joined tables repeat their header.
            rows = [row for row in rows[header + 1 :] if row[1] != headings or len(headings) == 1]
            if header:
                notes.append(_("Line %(line)d is the header, so what stands above it wasn't read.") % {"line": line})
            elif len(filled(headings)) == 1 and tidy("".join(headings)) != HEADING:
                text = _("We took “%(cell)s” for a heading. If it's one of your words, move it to the end.")
                notes.append(text % {"cell": as_line(filled(headings)[0])})
        if rows and _is_total(filled(rows[-1][1])):
            notes.append(_("Line %(line)d looks like the table’s total, so it was left out.") % {"line": rows.pop()[0]})
        if all(len(filled(cells)) == 1 for _line, cells in [*rows, (0, filled(headings) or [HEADING])]):
            return replace(self, rows=[(line, split_line("".join(cells))) for line, cells in rows], notes=notes)
        rows = [(line, cells if any(cells[1:]) or headings else split_line(cells[0])) for line, cells in rows]
        return replace(self, rows=rows, notes=notes, headings=headings)

    def columns(self) -> dict[int, list[str]]:
        """The filled cells of each column that has any, from the left."""
        found: dict[int, list[str]] = {}
        for _line, cells in self.rows:
            for position, text in enumerate(cells):
                if text.strip():
                    found.setdefault(position, []).append(text.strip())
        return dict(sorted(found.items()))

    def headed(self, role: str) -> int | None:
        return next((position for position, heading in enumerate(self.headings) if role_of(heading) == role), None)

    def layout(self) -> tuple[int, int, bool]:
        """The columns of the words and of the clues, and whether they are beyond doubt."""
        columns, words_at, clues_at = self.columns(), self.headed("word"), self.headed("meaning")
        if words_at is not None and clues_at is not None:
            return words_at, clues_at, True
        if words_at is None:
            texts = (each for each, cells in columns.items() if each != clues_at and mostly_text(cells))
            words_at = next(texts, min(columns, default=0))
        if clues_at is None:
            clues_at = next((each for each in columns if each > words_at), NO_COLUMN)
        return words_at, clues_at, columns.keys() <= {words_at, clues_at} and not self.headings[1:]


def entry(cells: Sequence[str], words_at: int, clues_at: int) -> tuple[str, str]:
    return word_and_clue(cell(cells, words_at), "" if clues_at == words_at else cell(cells, clues_at))


def cell(cells: Sequence[str], position: int) -> str:
    return cells[position] if 0 <= position < len(cells) else ""


def filled(cells: Sequence[str]) -> list[str]:
    return [text for text in cells if text.strip()]


def mostly_text(cells: Sequence[str]) -> bool:
    """Not numbers, dates or amounts."""
    return 2 * sum(sum(map(str.isalpha, text)) > sum(map(str.isdigit, text)) for text in cells[:200]) > len(cells[:200])


def no_words() -> Refusal:
    return Refusal("invalid", _("No words were found. Put one on each line, or in a column headed “word”."))


def too_many_rows() -> Refusal:
    text = _("There are more than %(thousands)d,000 rows. Split them into smaller files.")
    return Refusal("too_large", text, {"thousands": MAX_ROWS // 1000})


def _is_total(cells: Sequence[str]) -> bool:
    return len(cells) > 1 and role_of(cells[0]) == "total" and not any(map(str.isalpha, "".join(cells[1:])))
