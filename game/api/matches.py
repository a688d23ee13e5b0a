from ninja import Router

from accounts import limits
from accounts.schemas import REFUSALS, RefusalOut
from accounts.visitors import VisitorRequest
from game import editions
from game.api import schemas
from game.api.choices import origin_of
from game.models import Rating
from game.selectors.ratings import rating_of
from game.services.matches import find_match
from game.services.names import friendly_name
from game.snapshots import Snapshot
from wordlists.languages import DEFAULT

router = Router(tags=["races"])


@router.post("/matches", response={200: schemas.RoomOut, REFUSALS: RefusalOut})
def ask_for_match(request: VisitorRequest, body: schemas.MatchChoice) -> Snapshot:
    """A room with no host, to be joined as any other. Asking again while it waits gives the same one."""
    edition, visitor = editions.offered(body.edition, body.language), request.visitor
    limits.spend("matches", visitor.player.id)
    limits.spend("address_matches", visitor.address)
    if visitor.player._state.adding:  # So that a newcomer is written once.
        visitor.player.name = friendly_name()
    room = find_match(visitor.stored_player(), edition, body.language, visitor.address)
    return {"code": room.code, "url": origin_of(request) + room.path}


@router.get("/rating", response={200: schemas.RatingOut, REFUSALS: RefusalOut})
def read_rating(request: VisitorRequest, edition: str, language: str = DEFAULT) -> Rating:
    return rating_of(request.visitor.player.id, editions.offered(edition, language).slug, language)
