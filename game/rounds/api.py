"""The results of rounds and series."""

from django.utils import timezone
from ninja import Router, Schema

from accounts.identity.visitors import VisitorRequest
from accounts.models import Player
from core.api import REFUSALS, RefusalOut, read_id
from game.games.queries import game_on, own_games
from game.games.schemas import PuzzleFacts, RowOut
from game.games.services import show_answer
from game.games.sight import may_be_shown
from game.games.snapshots import Snapshot
from game.models import Round
from game.rounds.queries import ended_round, entries_of, series_record
from game.rounds.snapshots import results_snapshot, series_snapshot


class StageOut(Schema):
    status: str
    rows: list[RowOut]
    hints: int
    seconds: float | None
    times: list[float]
    guesses: int


class RacerOut(StageOut):
    id: str
    name: str
    rank: int | None
    ranked: bool
    bot: bool
    face: str | None
    team: int | None
    board: int
    solved: int
    earlier: list[StageOut]
    left: bool


class WordOut(Schema):
    url: str
    answer: str | None
    spelling: str | None


class ResultsOut(PuzzleFacts):
    label: str
    ranking: str
    you: str | None
    answer: str | None
    racers: list[RacerOut]
    can_reveal: bool
    room: str | None
    format: str
    series: str | None
    words: list[WordOut]
    spelling: str | None


class FormerTeamOut(Schema):
    team: int
    points: int
    wins: int


class LineOut(Schema):
    id: str
    name: str
    bot: bool
    points: int
    wins: int
    rank: int
    team: int | None
    out: bool
    former_teams: list[FormerTeamOut]


class TeamLineOut(Schema):
    team: int
    points: float
    rank: int


class TitleOut(Schema):
    title: str
    racer: str
    figure: float


class SeriesOut(Schema):
    finished: bool
    table: list[LineOut]
    rounds: list[str]
    format: str
    legs: int
    edition: str
    language: str
    team_table: list[TeamLineOut]
    winners: list[str]
    titles: list[TitleOut]
    previous: str | None
    you: str | None
    room: str | None


router = Router(tags=["races"])
RESULTS = {200: ResultsOut, REFUSALS: RefusalOut}


@router.get("/results/{id}", response=RESULTS)
def read_results(request: VisitorRequest, id: str) -> Snapshot:
    return _results(ended_round(read_id(id)), request.visitor.player)


@router.post("/results/{id}/reveal", response=RESULTS)
def reveal_results(request: VisitorRequest, id: str) -> Snapshot:
    """See the letters without playing, where `can_reveal`. The puzzle then counts nowhere for this player."""
    round, player = ended_round(read_id(id)), request.visitor.stored_player()
    show_answer(round.puzzle, [player.id], timezone.now())
    return _results(round, player)


@router.get("/series/{id}", response={200: SeriesOut, REFUSALS: RefusalOut})
def read_series(request: VisitorRequest, id: str) -> Snapshot:
    """Its table has everyone who has raced in it, best first."""
    record, player = series_record(read_id(id)), request.visitor.player
    you = record.racer_of(player)
    return series_snapshot(record) | {"you": you and str(you), "room": _way_back(record.rounds[-1], player)}


def _results(round: Round, player: Player) -> Snapshot:
    own, entries = game_on(round.puzzle, player), entries_of(round)
    later = own_games(player, {entry.game.puzzle_id for entry in entries if entry.stage > 1})
    results = results_snapshot(round, entries, own, later)
    return results | {
        "can_reveal": not results["answer"] and may_be_shown(round.puzzle, own, timezone.now()),
        "room": _way_back(round, player),
    }


def _way_back(round: Round, player: Player) -> str | None:
    """The room's path is an invitation, so only its members are told."""
    room = round.room
    return room.path if room and room.seats.filter(player=player.id, kicked=False).exists() else None
