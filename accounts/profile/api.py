from typing import Annotated, Literal

from django.conf import settings
from ninja import Router, Schema
from pydantic import Field

from accounts.identity.names import clean_name
from accounts.identity.preferences import remember
from accounts.identity.visitors import VisitorRequest
from accounts.models import Player
from core.api import REFUSALS, Body, RefusalOut, TimeOfDay
from core.refusals import malformed

router = Router(tags=["player"])


class PlayerOut(Schema):
    name: str
    timezone: str
    language: str
    theme: str
    high_contrast: bool
    tile_marks: bool
    hard: bool
    public: bool
    remind_at: str | None
    reminders_off: list[str]

    @staticmethod
    def resolve_remind_at(player: Player) -> str | None:
        return player.remind_at or None


class PlayerChange(Body):
    name: str | None = None
    timezone: str | None = None
    language: str | None = None
    theme: Literal["system", "light", "dark"] | None = None
    high_contrast: bool | None = None
    tile_marks: bool | None = None
    hard: bool | None = None
    public: bool | None = None
    remind_at: TimeOfDay | None = None
    reminders_off: Annotated[list[Literal["duels", "nights", "homework"]], Field(max_length=3)] | None = None


class ZoneChange(Body):
    timezone: str


@router.get("/me", response={200: PlayerOut, REFUSALS: RefusalOut})
def read_player(request: VisitorRequest) -> Player:
    return request.visitor.player


@router.patch("/me", response={200: PlayerOut, REFUSALS: RefusalOut})
def change_player(request: VisitorRequest, body: PlayerChange) -> Player:
    if body.language and body.language not in dict(settings.LANGUAGES):
        raise malformed()
    if body.name is not None:
        body.name = clean_name(body.name, request.visitor.player.name, held=request.visitor.player.name_held)
    if "remind_at" in body.model_fields_set:
        body.remind_at = body.remind_at or ""
    player = request.visitor.stored_player()
    remember(player, **body.model_dump())
    return player


@router.put("/me/timezone", response={200: PlayerOut, REFUSALS: RefusalOut})
def change_zone(request: VisitorRequest, body: ZoneChange) -> Player:
    """For a visitor who has written nothing else, it is kept in a cookie and nowhere on the server."""
    request.visitor.move_to(body.timezone)
    return request.visitor.player
