from ninja import Field, Router, Schema

from accounts.identity.visitors import VisitorRequest
from core.api import REFUSALS, RefusalOut
from game import editions
from leaderboard.groups.today import GroupToday, groups_today
from leaderboard.statistics.results import Variant

router = Router(tags=["groups"])


class MemberTodayOut(Schema):
    name: str
    you: bool
    rank: int | None = Field(description="Null unless they have solved it.")
    status: str = Field(alias="grid.status")
    score: str = Field(alias="grid.score", description="Such as `3/6*` or `X/6`, once it is finished.")
    hints: int = Field(alias="grid.hints")
    marks: list[str] = Field(alias="grid.marks")


class GroupTodayOut(Schema):
    name: str
    path: str
    own_game: bool = Field(description="Whether the group's pages open on this edition and language.")
    size: int
    played: list[MemberTodayOut] = Field(description="Best first.")
    awaited: list[str] = Field(description="The names of those who have not begun, and still can.")
    race: str | None = Field(description="The path of the group's open room.")


@router.get("/groups/today", response={200: list[GroupTodayOut], REFUSALS: RefusalOut})
def read_groups_today(request: VisitorRequest, edition: str, language: str = "en") -> list[GroupToday]:
    """How today's daily is going in each of the caller's groups: marks and scores, and no letters."""
    return groups_today(request.visitor.player, Variant(editions.offered(edition, language), language))
