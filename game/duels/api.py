from datetime import datetime
from typing import Literal

from ninja import Router, Schema

from accounts.identity.visitors import VisitorRequest
from core import limits
from core.api import REFUSALS, Body, RefusalOut, origin_of, read_id
from game import editions
from game.duels import services
from game.duels.queries import duel_snapshot, duels_of, linked_duel, with_scores
from game.games.schemas import RowOut
from game.games.snapshots import Snapshot
from game.models.duels import Duel as Duel
from game.words.names import named_player
from wordlists.languages import DEFAULT

router = Router(tags=["duels"])
MOST_LISTED = 100


class DuelIn(Body):
    """Either `edition` or `rematch`."""

    edition: str | None = None
    language: str = DEFAULT
    rematch: str | None = None


class DuelLinkOut(Schema):
    duel: str
    url: str


class DuelGameOut(Schema):
    status: str
    rows: list[RowOut]


class SideOut(Schema):
    name: str
    done: bool
    guesses: int
    games: list[DuelGameOut]


class ScoreOut(Schema):
    won: int
    lost: int
    drawn: int


class DuelOut(Schema):
    over: bool
    expires_at: datetime
    you: SideOut
    rival: SideOut | None
    result: Literal["won", "lost", "drawn"] | None
    score: ScoreOut


class ListedDuelOut(DuelLinkOut):
    over: bool
    your_move: bool
    rival: str | None
    result: str | None
    score: ScoreOut


class DuelsOut(Schema):
    duels: list[ListedDuelOut]


DUEL = {200: DuelOut, REFUSALS: RefusalOut}


@router.post("/duels", response={200: DuelLinkOut, REFUSALS: RefusalOut})
def make_duel(request: VisitorRequest, body: DuelIn) -> Snapshot:
    limits.spend("puzzles", request.visitor.address)
    if body.rematch is not None:
        duel = services.rematch(request.visitor.player, _own(request, body.rematch))
    else:
        edition = editions.offered(body.edition, body.language)
        duel = services.create_duel(named_player(request.visitor), edition, body.language)
    return _link(request, duel)


@router.get("/duels", response={200: DuelsOut, REFUSALS: RefusalOut})
def list_duels(request: VisitorRequest) -> Snapshot:
    """The caller's latest hundred."""
    player = request.visitor.player
    return {
        "duels": [
            _link(request, news.duel)
            | {"over": bool(news.duel.outcome), "your_move": news.your_move, "result": news.result}
            | {"rival": news.rival and news.rival.name, "score": news.score._asdict()}
            for news in with_scores(player, map(services.settled, duels_of(player)[:MOST_LISTED]))
        ]
    }


@router.get("/duels/{duel}", response=DUEL)
def read_duel(request: VisitorRequest, duel: str) -> Snapshot:
    return duel_snapshot(_own(request, duel), request.visitor.player)


@router.post("/duels/{duel}/decline", response=DUEL)
def decline_duel(request: VisitorRequest, duel: str) -> Snapshot:
    services.decline(request.visitor.player, _own(request, duel))
    return read_duel(request, duel)


@router.post("/duels/{duel}/end-rivalry", response=DUEL)
def end_rivalry(request: VisitorRequest, duel: str) -> Snapshot:
    services.end_rivalry(request.visitor.player, _own(request, duel))
    return read_duel(request, duel)


def _own(request: VisitorRequest, duel_id: str) -> Duel:
    duel = linked_duel(read_id(duel_id))
    if not duel.side_of(request.visitor.player):
        raise services.not_yours()
    return services.settled(duel)


def _link(request: VisitorRequest, duel: Duel) -> Snapshot:
    return {"duel": str(duel.id), "url": origin_of(request) + duel.path}
