from typing import Annotated

from ninja import Field, Router, Schema

from accounts.identity.visitors import VisitorRequest
from core.api import REFUSALS, Body, RefusalOut
from core.refusals import malformed
from game import editions
from leaderboard.statistics.queries import Statistics, statistics
from leaderboard.statistics.results import Variant
from leaderboard.statistics.services import change_streak_settings

router = Router(tags=["statistics"])


class StatisticsOut(Schema):
    played: int
    won: int
    streak: int
    best_streak: int
    distribution: list[int] = Field(description="The first number counts wins in one guess.")
    points: int
    stars: int
    count_streak: bool = Field(description="Whether this player shows the streak in this edition.")
    days_off: list[int] = Field([], description="ISO weekdays that cannot break the streak. Monday is 1.")
    dailies_played: int = Field(description="Of `played`, those here that were dailies.")
    streak_to_regain: int | None = Field(None, description="Only where a win today would bring a streak back.")


Weekday = Annotated[int, Field(ge=1, le=7)]


class StreakChoice(Body):
    edition: str
    language: str = "en"
    count_streak: bool | None = None
    days_off: list[Weekday] | None = None
    add_day_off: Weekday | None = None
    remove_day_off: Weekday | None = None


@router.get("/stats", response={200: StatisticsOut, REFUSALS: RefusalOut}, exclude_none=True)
def read_statistics(request: VisitorRequest, edition: str, language: str = "en") -> Statistics:
    """The caller's own statistics, with any figures that they carried over."""
    return statistics(request.visitor.player, Variant(editions.offered(edition, language), language))


@router.patch("/stats", response={200: StatisticsOut, REFUSALS: RefusalOut}, exclude_none=True)
def switch_count_streak(request: VisitorRequest, body: StreakChoice) -> Statistics:
    """Show or hide the streak, or choose its days off, in every language of the edition."""
    edition = editions.offered(body.edition, body.language)
    if not (choices := body.model_dump(exclude={"edition", "language"}, exclude_none=True)):
        raise malformed()
    player = change_streak_settings(request.visitor.stored_player().id, edition, **choices)
    return statistics(player, Variant(edition, body.language))
