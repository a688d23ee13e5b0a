from django.core.paginator import Paginator
from ninja import Router, Schema

from accounts.identity.preferences import remember
from accounts.identity.visitors import VisitorRequest
from core import limits
from core.api import REFUSALS, Body, RefusalOut, origin_of
from core.batches import Later, for_rush, may_answer_later
from core.lanes import Lane, in_lane
from core.refusals import Refusal
from game import editions
from game.games.schemas import RoomOut
from game.games.snapshots import Snapshot
from game.matches.history import described, matches_of
from game.matches.queries import rating_of
from game.matches.services import MatchRequest, find_matches
from game.matches.views import MATCHES_A_PAGE
from game.models import Rating, Room
from game.words.names import friendly_name
from wordlists.languages import DEFAULT

router = Router(tags=["races"])
_find_in_batch = for_rush(find_matches).ask


class MatchChoice(Body):
    edition: str
    language: str = DEFAULT


class RivalOut(Schema):
    name: str
    bot: bool
    rank: int


class MatchOut(Schema):
    results: str
    rank: int
    rating: int | None
    change: int | None
    rivals: list[RivalOut]


class MatchesOut(Schema):
    matches: list[MatchOut]
    pages: int


class RatingOut(Schema):
    rating: int
    matches: int
    provisional: bool


@router.post("/matches", response={200: RoomOut, REFUSALS: RefusalOut})
@in_lane(Lane.MATCHES)
def ask_for_match(request: VisitorRequest, body: MatchChoice) -> Snapshot | Later:
    """A room with no host, to be joined as any other. Asking again gives the same one until it is done or left."""
    edition, visitor = editions.offered(body.edition, body.language), request.visitor
    limits.spend("matches", visitor.player.id)
    limits.spend("address_matches", visitor.address)
    player, origin = visitor.admitted_player(), origin_of(request)
    # Here, where the player's language is active.
    remember(player, name=player.name or friendly_name())

    asked = MatchRequest(player, edition.slug, body.language, visitor.address)

    def way_to(found: Room | Refusal) -> Snapshot:
        if isinstance(found, Refusal):
            raise found
        return {"code": found.code, "url": origin + found.path}

    async def in_a_batch() -> Snapshot:
        return way_to(await _find_in_batch(asked))

    return Later(in_a_batch) if may_answer_later(request) else way_to(*find_matches([asked]))


@router.get("/matches", response={200: MatchesOut, REFUSALS: RefusalOut})
def read_matches(request: VisitorRequest, page: int = 1) -> Snapshot:
    """The caller's ended matches, newest first. A page past the last gives the last."""
    own = Paginator(matches_of(request.visitor.player), MATCHES_A_PAGE).get_page(page)
    return {
        "pages": own.paginator.num_pages,
        "matches": [
            {
                "results": match.round.path,
                "rank": match.place,
                "rating": match.rating and match.rating.after,
                "change": match.change,
                "rivals": [{"name": each.name, "bot": bool(each.bot), "rank": place} for place, each in match.rivals],
            }
            for match in described(list(own))
        ],
    }


@router.get("/rating", response={200: RatingOut, REFUSALS: RefusalOut})
def read_rating(request: VisitorRequest, edition: str, language: str = DEFAULT) -> Rating:
    return rating_of(request.visitor.player.id, editions.offered(edition, language).slug, language)
