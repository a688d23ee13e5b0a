"""Making a pack, and the results of packs and challenges."""

from datetime import datetime
from typing import Literal

from django.http import HttpResponse
from django.utils.text import slugify
from ninja import Router, Schema

from accounts.identity.visitors import VisitorRequest
from core import limits
from core.api import REFUSALS, Body, RefusalOut, origin_of
from core.spreadsheets import spreadsheet
from game.curation.files.cells import as_line
from game.games.schemas import RowOut
from game.games.snapshots import Snapshot
from game.packs.lists import read_text
from game.packs.queries import own_challenge, own_pack
from game.packs.reports import PlayReport, challenge_report, pack_report, report_rows, report_snapshot
from game.packs.services import create_pack
from game.packs.words import Line, edition_for
from wordlists.languages import DEFAULT

router = Router(tags=["packs"])


class PackWordIn(Body):
    word: str
    clue: str | None = None


class PackIn(Body):
    """`text` is read as the editor reads what is typed. Its words follow those of `words`."""

    title: str
    language: str = DEFAULT
    words: list[PackWordIn] = []
    text: str = ""


class PackOut(Schema):
    pack: str
    url: str
    notes: list[str]


class ReportedGameOut(Schema):
    word: str
    status: Literal["playing", "won", "lost"]
    rows: list[RowOut]
    hints: int
    knew_answer: bool
    cut_off: bool
    played_at: datetime


class ReportedPlayerOut(Schema):
    name: str
    solved: int
    games: list[ReportedGameOut]


class PlayReportOut(Schema):
    words: int
    players: list[ReportedPlayerOut]


REPORT = {200: PlayReportOut, REFUSALS: RefusalOut}


@router.post("/packs", response={200: PackOut, REFUSALS: RefusalOut})
def make_pack(request: VisitorRequest, body: PackIn) -> Snapshot:
    """A refusal names each word that will not do."""
    limits.spend("puzzles", request.visitor.address)
    lines = [Line.typed(each.word, each.clue or "") for each in body.words]
    notes = []
    if body.text.strip():
        edition_for(body.language)
        reading = read_text(body.text, body.language)
        lines, notes = lines + reading.lines, reading.notes
    pack = create_pack(request.visitor.stored_player(), as_line(body.title), body.language, lines)
    return {"pack": pack.key, "url": origin_of(request) + pack.path, "notes": notes}


@router.get("/packs/{pack}/results", response=REPORT)
def pack_results(request: VisitorRequest, pack: str) -> Snapshot:
    """For its owner."""
    return report_snapshot(pack_report(own_pack(request.visitor.player, pack, request.visitor.address)))


@router.get("/packs/{pack}/results.csv")
def pack_results_file(request: VisitorRequest, pack: str) -> HttpResponse:
    found = own_pack(request.visitor.player, pack, request.visitor.address)
    return _download(request, pack_report(found), slugify(found.title) or found.key)


@router.get("/puzzles/{puzzle}/results", response=REPORT)
def challenge_results(request: VisitorRequest, puzzle: str) -> Snapshot:
    """For the setter of a challenge."""
    return report_snapshot(challenge_report(own_challenge(request.visitor.player, puzzle, request.visitor.address)))


@router.get("/puzzles/{puzzle}/results.csv")
def challenge_results_file(request: VisitorRequest, puzzle: str) -> HttpResponse:
    found = own_challenge(request.visitor.player, puzzle, request.visitor.address)
    return _download(request, challenge_report(found), found.key)


def _download(request: VisitorRequest, report: PlayReport, name: str) -> HttpResponse:
    return spreadsheet(name, report_rows(report, request.visitor.player.timezone))
