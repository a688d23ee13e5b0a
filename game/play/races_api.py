from django.utils import timezone
from ninja import Router

from accounts.identity.visitors import VisitorRequest
from accounts.models import Player
from core import limits
from core.api import REFUSALS, RefusalOut, origin_of, read_id
from game.games.queries import game_on, own_games, recorded_game
from game.games.services import show_answer
from game.games.sight import may_be_shown
from game.games.snapshots import Snapshot, ghost_snapshot
from game.models import Room, Round
from game.packs.services import create_pack_room
from game.play import schemas
from game.play.choices import read_choice, read_pack_choice
from game.rooms.queries import ended_round, entries_of
from game.rooms.services import create_room
from game.rounds.series import series_record
from game.rounds.series_snapshots import series_snapshot
from game.rounds.snapshots import results_snapshot

router = Router(tags=["races"])
RESULTS = {200: schemas.ResultsOut, REFUSALS: RefusalOut}


@router.post("/rooms", response={200: schemas.RoomOut, REFUSALS: RefusalOut})
def open_room(request: VisitorRequest, body: schemas.RoomChoice) -> Snapshot:
    limits.spend("rooms", request.visitor.address)
    hard, paced = bool(body.hard), getattr(body, "paced", False)
    if body.pack is not None:
        room = create_pack_room(*read_pack_choice(request.visitor, body, body.pack), hard=hard, paced=paced)
    else:
        player, edition, puzzle = read_choice(request.visitor, body)
        source = Room.Source.PUZZLE if body.puzzle is not None else Room.Source(str(body.mode))
        language = puzzle.language if puzzle else body.language
        room = create_room(player, edition, language, source, puzzle, hard=hard, paced=paced)
    return {"code": room.code, "url": origin_of(request) + room.path}


@router.get("/results/{id}", response=RESULTS)
def read_results(request: VisitorRequest, id: str) -> Snapshot:
    return _results(ended_round(read_id(id)), request.visitor.player)


@router.post("/results/{id}/reveal", response=RESULTS)
def reveal_results(request: VisitorRequest, id: str) -> Snapshot:
    """See the letters without playing, where `can_reveal`. The puzzle then counts nowhere for this player."""
    round, player = ended_round(read_id(id)), request.visitor.stored_player()
    show_answer(round.puzzle, [player.id], timezone.now())
    return _results(round, player)


@router.get("/series/{id}", response={200: schemas.SeriesOut, REFUSALS: RefusalOut})
def read_series(request: VisitorRequest, id: str) -> Snapshot:
    """Its table has everyone who has raced in it, best first."""
    record, player = series_record(read_id(id)), request.visitor.player
    you = record.racer_of(player)
    return series_snapshot(record) | {"you": you and str(you), "room": _way_back(record.rounds[-1], player)}


@router.get("/ghosts/{id}", response={200: schemas.GhostOut, REFUSALS: RefusalOut})
def read_ghost(request: VisitorRequest, id: str) -> Snapshot:
    """A finished game's recording. `your_seconds` is the clock of the caller's own game on that puzzle."""
    recorded = recorded_game(read_id(id))
    return ghost_snapshot(recorded, game_on(recorded.puzzle, request.visitor.player), timezone.now())


def _results(round: Round, player: Player) -> Snapshot:
    own, entries = game_on(round.puzzle, player), entries_of(round)
    later = own_games(player, {entry.game.puzzle_id for entry in entries if entry.board > 1})
    results = results_snapshot(round, entries, own, later)
    return results | {
        "can_reveal": not results["answer"] and may_be_shown(round.puzzle, own, timezone.now()),
        "room": _way_back(round, player),
    }


def _way_back(round: Round, player: Player) -> str | None:
    """The room's path is an invitation, so only its members are told."""
    room = round.room
    return room.path if room and room.seats.filter(player=player.id, kicked=False).exists() else None
