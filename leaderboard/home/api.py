from ninja import Field, Router, Schema

from accounts.identity.visitors import VisitorRequest
from core.api import REFUSALS, RefusalOut, read_id
from game.games.queries import own_game
from game.games.snapshots import Snapshot, meaning_of
from game.play.schemas import MeaningOut
from leaderboard.groups.api import GroupTodayOut
from leaderboard.groups.today import groups_today
from leaderboard.statistics.api import StatisticsOut
from leaderboard.statistics.queries import statistics, today_of
from leaderboard.statistics.results import Variant

router = Router(tags=["games"])


class ResultOut(Schema):
    meaning: MeaningOut
    stats: StatisticsOut | None = Field(description="Null if the game does not count.")
    groups: list[GroupTodayOut] = Field(description="Empty unless it is today's daily, and counts.")


@router.get("/games/{id}/result", response={200: ResultOut, REFUSALS: RefusalOut})
def read_result(request: VisitorRequest, id: str) -> Snapshot:
    """All that goes with a finished game."""
    player = request.visitor.player
    game = own_game(player, read_id(id))
    variant = Variant(game.puzzle.rules, game.puzzle.language)
    is_todays = game.counts and game.puzzle.day == today_of(player, variant.edition)
    return {
        "meaning": meaning_of(game),
        "stats": statistics(player, variant) if game.counts else None,
        "groups": groups_today(player, variant) if is_todays else [],
    }
