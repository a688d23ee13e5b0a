from django.utils import timezone
from ninja import Router

from accounts.identity.visitors import VisitorRequest
from accounts.models import Player
from core.api import REFUSALS, RefusalOut, read_id
from game.games.queries import game_on, own_games
from game.games.services import show_answer
from game.games.sight import may_be_shown
from game.games.snapshots import Snapshot
from game.models import Round
from game.rounds.queries import ended_round, entries_of
from game.rounds.schemas import ResultsOut, SeriesOut
from game.rounds.series import series_record
from game.rounds.series_snapshots import series_snapshot
from game.rounds.snapshots import results_snapshot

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
