from typing import Literal

from django.utils.translation import gettext_lazy as _
from ninja import Router, Schema

from accounts.identity.visitors import VisitorRequest
from core import limits
from core.api import REFUSALS, Body, RefusalOut, read_id
from core.refusals import Refusal, malformed
from game.curation.services.reports import report_bad_answer, report_missing_word
from game.games.queries import own_game
from wordlists.languages import DEFAULT

router = Router(tags=["words"])


class ReportIn(Body):
    """`missing` takes `word` and `language`, and may name its `game`. `bad_answer` takes a finished `game`."""

    kind: Literal["missing", "bad_answer"]
    language: str = DEFAULT
    word: str | None = None
    game: str | None = None


class ReportOut(Schema):
    received: bool


@router.post("/reports", response={200: ReportOut, REFUSALS: RefusalOut})
def report(request: VisitorRequest, body: ReportIn) -> dict[str, bool]:
    """Tell the curators about a word. A player is counted once, however often they say the same."""
    limits.spend("reports", request.visitor.address)
    game = None if body.game is None else own_game(request.visitor.player, read_id(body.game))
    if body.kind == "missing" and body.word is not None:
        report_missing_word(request.visitor.stored_player(), body.language, body.word, game)
    elif body.kind == "bad_answer" and game:
        if game.puzzle.from_pack:
            raise Refusal("invalid", _("This word is from a player's own pack, not from our lists."))
        report_bad_answer(game, body.word)
    else:
        raise malformed()
    return {"received": True}
