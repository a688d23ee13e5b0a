from collections.abc import Iterator
from datetime import date
from typing import Annotated, Literal

from django.http import HttpResponse
from django.utils.text import slugify
from django.utils.translation import gettext as _
from ninja import Router, Schema
from pydantic import Field

from accounts.identity.visitors import VisitorRequest
from core import limits
from core.api import REFUSALS, Body, RefusalOut, origin_of, read_id
from core.spreadsheets import spreadsheet
from game.games.snapshots import Snapshot
from game.packs.api import ReportedPlayerOut
from game.packs.queries import own_pack
from game.packs.reports import player_rows, report_rows, report_snapshot
from leaderboard.homework.overview import STATUSES
from leaderboard.homework.queries import Results, owned_by, results_of
from leaderboard.homework.services import set_assignment

router = Router(tags=["homework"])
Day = Annotated[date, Field(strict=False)]


class AssignmentIn(Body):
    pack: str
    due: Day | None = None
    starts: Day | None = None
    daily: bool = False


class AssignmentOut(Schema):
    assignment: str
    url: str


class PupilOut(ReportedPlayerOut):
    status: Literal["not_started", "begun", "done", "late"]


class AssignmentResultsOut(Schema):
    words: int
    players: list[PupilOut]


@router.post("/groups/{id}/assignments", response={200: AssignmentOut, REFUSALS: RefusalOut})
def make_assignment(request: VisitorRequest, id: str, body: AssignmentIn) -> Snapshot:
    """For whoever owns both the group and the pack."""
    player, address = request.visitor.player, request.visitor.address
    limits.spend("rooms", address)
    pack = own_pack(player, body.pack, address)
    made = set_assignment(player, read_id(id), pack, due=body.due, starts=body.starts, daily=body.daily)
    return {"assignment": made.key, "url": origin_of(request) + made.path}


@router.get("/assignments/{assignment}/results", response={200: AssignmentResultsOut, REFUSALS: RefusalOut})
def assignment_results(request: VisitorRequest, assignment: str) -> Snapshot:
    """For an owner of its group."""
    results = results_of(owned_by(request.visitor.player, assignment))
    shown = report_snapshot(results.report)
    players = [each | {"status": status} for each, status in zip(shown["players"], results.statuses, strict=True)]
    return shown | {"players": players}


@router.get("/assignments/{assignment}/results.csv")
def assignment_results_file(request: VisitorRequest, assignment: str) -> HttpResponse:
    found = owned_by(request.visitor.player, assignment)
    return spreadsheet(slugify(found.pack.title) or found.key, _rows(results_of(found), found.group.zone))


def _rows(results: Results, zone: str) -> Iterator[list[object]]:
    """As for a pack, with each pupil's status, and a line for each who has not begun."""
    heading, words = next(report_rows(results.report, zone)), len(results.report.words)
    yield [*heading, _("Homework")]
    for player, status in zip(results.report.players, results.statuses, strict=True):
        blank: list[object] = [player.name, *[""] * (len(heading) - 3), 0, words]
        yield from ([*row, STATUSES[status]] for row in list(player_rows(player, words, zone)) or [blank])
