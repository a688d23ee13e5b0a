"""The pack editor. Its draft holds whatever was typed, fit or not, so that a refusal loses nothing."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Self

import msgspec
from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.text import Truncator
from django.utils.translation import get_language, gettext as _, pgettext

from accounts.identity.visitors import VisitorRequest
from core import limits
from core.refusals import Refusal, malformed
from game import editions
from game.curation.files.cells import as_line
from game.curation.files.reading import too_many_bytes
from game.curation.files.tables import MAX_COLUMNS, NO_COLUMN, Table, entry, filled
from game.models import Pack
from game.packs import lists, words
from game.packs.lists import Reading
from game.packs.services import create_pack, delete_packs, edit_pack
from game.packs.views import owned_pack
from game.packs.words import Line
from game.rules import packs
from game.rules.editions import EDITIONS
from wordlists.languages import OTHER


class Columns(forms.Form):
    words_at = forms.IntegerField(min_value=0, max_value=MAX_COLUMNS)
    clues_at = forms.IntegerField(min_value=NO_COLUMN, max_value=MAX_COLUMNS)


@dataclass
class DraftLine:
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
            (word, clue), cells = self.entries[place].line, self.entries[place].cells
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
            DraftLine(Line.typed(*entry(each.cells, self.words_at, self.clues_at)), each.cells) if each.cells else each
            for each in self.entries
        ]


def _cells(carried: str) -> list[str]:
    try:
        return msgspec.json.decode(carried or "[]", type=list[str])[:MAX_COLUMNS]
    except msgspec.DecodeError:
        raise malformed() from None


def new(request: VisitorRequest) -> HttpResponse:
    return _editor(request, Draft("", editions.own_language(get_language())))


def copy(request: VisitorRequest, key: str) -> HttpResponse:
    draft = Draft.of(owned_pack(request, key))
    draft.title = Truncator(_("Copy of %(title)s") % {"title": draft.title}).chars(packs.LONGEST_TITLE)
    return _editor(request, draft)


def edit(request: VisitorRequest, key: str) -> HttpResponse:
    pack = owned_pack(request, key)
    return _editor(request, Draft.of(pack), pack)


def delete(request: VisitorRequest, key: str) -> HttpResponse:
    pack = owned_pack(request, key)
    if request.method != "POST":
        return render(request, "game/packs/delete.html", {"pack": pack})
    delete_packs(Pack.objects.filter(id=pack.id))
    messages.success(request, _("“%(title)s” is deleted.") % {"title": pack.title})
    return redirect("my-puzzles")


def _editor(request: VisitorRequest, draft: Draft, pack: Pack | None = None) -> HttpResponse:
    if request.method == "POST":
        language = pack.language if pack else request.POST.get("language", draft.language)
        if not pack and language not in _languages():
            raise malformed()
        draft = Draft.posted(request.POST, language)
        try:
            if saved := _submit(request, draft, pack):
                return redirect("pack-results", saved.key)
        except Refusal as refusal:
            draft.problems.append(refusal.message)
    lines = list(zip(draft.entries, words.line_problems(draft.language, draft.lines), strict=True))
    context = {
        "pack": pack,
        "draft": draft,
        "lines": lines,
        "unfit": [(place, problem) for place, (_line, problem) in enumerate(lines, 1) if problem],
        "languages": _languages(),
        "limits": packs,
        "max_bytes": settings.MAX_UPLOAD_BYTES,
        "too_large": too_many_bytes().message,
    }
    return render(request, "game/packs/editor.html", context)


def _submit(request: VisitorRequest, draft: Draft, pack: Pack | None) -> Pack | None:
    """None if there is something for its owner to look at first."""
    limits.spend("puzzles", request.visitor.address)
    if change := {"swap": draft.swap, "pair": draft.pair, "columns": draft.use_columns}.get(request.POST.get("do", "")):
        change()
        return None
    if draft.text.strip():
        draft.add(lists.read_text(draft.text, draft.language))
        draft.text = ""
    if upload := request.FILES.get("file"):
        # Reading a file is dear, so it takes from the smaller allowance.
        limits.spend("rooms", request.visitor.address)
        draft.add(lists.read_file(upload.name or "", upload, draft.language))
    # In a foreign language, every second line may be a translation.
    if draft.latest[2:] and draft.can_pair and draft.language != get_language() and "word" not in request.POST:
        return None
    if "add" in request.POST or draft.notes or any(words.line_problems(draft.language, draft.lines)):
        return None
    if pack is None:
        return create_pack(request.visitor.stored_player(), draft.title, draft.language, draft.lines)
    edit_pack(pack, draft.title, draft.lines)
    return pack


def _languages() -> dict[str, str]:
    names = {each.code: each.name for edition in EDITIONS.values() for each in editions.languages_of(edition)}
    return names | {OTHER.code: pgettext("language", "Other")}
