from uuid import UUID

from ninja import Field, Router, Schema

from accounts.identity.visitors import VisitorRequest
from core import limits
from core.api import REFUSALS, Body, RefusalOut, origin_of, read_id
from game import editions
from game.games.snapshots import Snapshot
from game.rules.editions import UNLIMITED
from game.words.names import named_player
from leaderboard.chat.services import KINDS
from leaderboard.groups import services
from leaderboard.groups.queries import (
    first_day,
    inviting_group,
    is_pupil,
    members_of,
    own_group,
    streaks_of,
    variant_of,
)
from leaderboard.groups.settings import GroupChange, Weekday, change_group
from leaderboard.groups.tables import period_table
from leaderboard.groups.today import GroupToday, groups_today
from leaderboard.models import Group
from leaderboard.statistics.forms import chosen_month, chosen_week
from leaderboard.statistics.queries import today_of
from leaderboard.statistics.results import Variant
from wordlists.languages import DEFAULT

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


class GroupIn(Body):
    name: str
    edition: str = UNLIMITED.slug
    language: str = DEFAULT
    days: list[Weekday] | None = None
    is_class: bool = False


class Invitation(Body):
    invite: str


class NightOut(Schema):
    weekday: int
    time: str


class GroupOut(Schema):
    id: UUID
    name: str
    url: str
    invite: str
    edition: str
    language: str
    timezone: str
    days: list[int]
    is_class: bool
    streak: int
    chat: str | None = Field(description="The host that posts go to.")
    posts: list[str]
    night: NightOut | None
    night_format: str


class TableLineOut(Schema):
    name: str
    rank: int | None
    average: float | None = Field(alias="card.average")


class TableOut(Schema):
    table: list[TableLineOut]


GROUP = {200: GroupOut, REFUSALS: RefusalOut}


@router.post("/groups", response=GROUP)
def make_group(request: VisitorRequest, body: GroupIn) -> Snapshot:
    variant = Variant(editions.offered(body.edition, body.language), body.language)
    return _described(
        request,
        services.create_group(named_player(request.visitor), body.name, variant, body.days, is_class=body.is_class),
    )


@router.post("/groups/join", response=GROUP)
def join_group(request: VisitorRequest, body: Invitation) -> Snapshot:
    """`invite` is the group's path for inviting, or the whole link."""
    invitation = inviting_group(body.invite.strip().rstrip("/").rpartition("/")[2]).invitation
    return _described(request, services.join_group(named_player(request.visitor), invitation))


@router.get("/groups/{id}", response=GROUP)
def read_group(request: VisitorRequest, id: str) -> Snapshot:
    return _described(request, own_group(request.visitor.player, read_id(id)))


@router.patch("/groups/{id}", response=GROUP)
def patch_group(request: VisitorRequest, id: str, body: GroupChange) -> Snapshot:
    if body.chat_url:
        limits.spend("chats", request.visitor.address)
    return _described(request, change_group(request.visitor.player, read_id(id), body, origin_of(request)))


@router.get("/groups/{id}/table", response={200: TableOut, REFUSALS: RefusalOut})
def read_table(request: VisitorRequest, id: str, week: str = "", month: str = "") -> Snapshot:
    """Of the week that holds that day, or of the month, which is this one unless it is given."""
    viewer = request.visitor.player
    group = own_group(viewer, read_id(id))
    variant = variant_of(group)
    founded = first_day(group, variant.edition)
    period = (chosen_week if week else chosen_month)(request, founded, max(founded, today_of(viewer, variant.edition)))
    lines = period_table(group, members_of(group), variant, period).lines
    if is_pupil(viewer, group):
        lines = [line._replace(rank=None) for line in lines if line.player_id == viewer.id]
    return {"table": lines}


def _described(request: VisitorRequest, group: Group) -> Snapshot:
    night = group.night_time and {"weekday": group.night_weekday, "time": f"{group.night_time:%H:%M}"}
    return {
        **{
            field: getattr(group, field)
            for field in ("id", "name", "edition", "language", "days", "is_class", "night_format")
        },
        "url": origin_of(request) + group.path,
        "invite": group.invitation_path,
        "timezone": group.zone,
        "streak": streaks_of([group])[group.id],
        "chat": group.chat.host if group.chat and group.chat.is_on else None,
        "posts": [kind for kind in KINDS if kind not in group.posts_off],
        "night": night,
    }
