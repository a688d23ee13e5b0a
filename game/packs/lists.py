"""A typed or uploaded list as the lines of a pack, with whatever its author should be asked about."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import IO

from django.utils.translation import gettext as _

from core.refusals import Refusal
from game.curation.files.cells import DASH, role_of
from game.curation.files.reading import file_table
from game.curation.files.tables import NO_COLUMN, Table, entry, filled, no_words
from game.curation.files.text import text_table
from game.curation.services.objections import shortened
from game.packs.words import Line, count_problem
from game.rules.packs import MOST_WORDS
from game.rules.text.terms import has_several_words
from wordlists.languages import language_named

# Reading stops here. It is well past a pack's limit, so that a refusal can usually say how long the list is.
_MOST_ROWS = 1000


@dataclass
class Reading:
    # The cells of each line, of which two columns are used.
    rows: list[Sequence[str]]
    words_at: int
    clues_at: int
    notes: list[str]

    @property
    def lines(self) -> list[Line]:
        return [Line.typed(*entry(cells, self.words_at, self.clues_at)) for cells in self.rows]


def read_text(text: str, language: str) -> Reading:
    table = text_table(text, _MOST_ROWS)
    header = table.header()
    # Typed lines are no table, so “term” at their top is a word like any other.
    return _read(table, header if header is not None and len(filled(table.rows[header][1])) > 1 else None, language)


def read_file(name: str, file: IO[bytes], language: str) -> Reading:
    table = file_table(name, file, language_named(language), _MOST_ROWS)
    return _read(table, table.header(), language)


def _read(whole: Table, header: int | None, language: str) -> Reading:
    if len(whole.rows) > _MOST_ROWS:
        raise Refusal("invalid", _("A pack takes up to %(most)d words, and this has far more."), {"most": MOST_WORDS})
    table = whole.under(header)
    if not table.rows:
        raise no_words()
    if problem := count_problem(len(table.rows)):
        raise Refusal("invalid", problem)
    words_at, clues_at, is_certain = table.layout()
    reading = Reading([cells for _line, cells in table.rows], words_at, clues_at, table.notes)
    if not is_certain:
        text = _("We took the words from column %(words)d and the clues from column %(clues)d. Is that right?")
        if clues_at == NO_COLUMN:
            text = _("We took the words from column %(words)d, and no clues. Is that right?")
        reading.notes.append(text % {"words": words_at + 1, "clues": clues_at + 1})
    if (heading := _likely_heading(table) if header is None else "") or (heading := _likely_title(reading.lines)):
        reading.notes.append(_("Is “%(cell)s” a heading? If so, remove its line.") % {"cell": shortened(heading)})
    elif phrase := _phrase_without_clue(reading.lines, language):
        text = _("We read “%(cell)s” as one term with no clue. A clue goes after a dash: “word - clue”.")
        reading.notes.append(text % {"cell": shortened(phrase)})
    elif len(reading.lines) == 1 and DASH.search(reading.lines[0].clue.partition(",")[2]):
        reading.notes.append(_("We read this as one word and its clue. Put each word on a line of its own."))
    return reading


def _likely_heading(table: Table) -> str:
    """A row that reads like a header, though the rule has made it a word."""
    for place, (_line, cells) in enumerate(table.rows):
        roles = set(map(role_of, filled(cells)))
        stands_out = place == 0 and (None not in roles or cells[0].istitle())
        if len(roles & {"word", "meaning"}) >= (1 if stands_out else 2):
            return filled(cells)[0]
    return ""


def _likely_title(lines: Sequence[Line]) -> str:
    with_clues = sum(bool(line.clue) for line in lines)
    alone_in_capitals = len(lines) > 2 and [line for line in lines if line.word[:1].isupper()] == [lines[0]]
    return lines[0].word if alone_in_capitals or (not lines[0].clue and 2 * with_clues > len(lines)) else ""


def _phrase_without_clue(lines: Sequence[Line], language: str) -> str:
    """It may be a word and its clue with no dash between them, or a clue on a line of its own."""
    phrases = [line.word for line in lines if not line.clue and has_several_words(line.term(language).outline)]
    stands_out = (
        any(line.clue for line in lines)
        or 2 * len(phrases) >= len(lines) > 2
        or phrases == [line.word for line in lines]
    )
    return phrases[0] if phrases and stands_out else ""
