from typing import Any

from django.db.models import Count, OuterRef, Q, Subquery
from django.db.models.functions import Coalesce
from ninja import Field, Router, Schema

from accounts.identity.visitors import VisitorRequest
from accounts.models import Player
from core.api import REFUSALS, RefusalOut
from game.models import Entry
from game.rules.cast import CAST

router = Router(tags=["races"])
_UNRANKED = 2**15


class BotOut(Schema):
    name: str
    face: str
    level: str
    won: int = Field(0, description="The rounds in which the caller finished ahead of it.")
    lost: int = 0
    drawn: int = 0


class CastOut(Schema):
    bots: list[BotOut]


@router.get("/bots", response={200: CastOut, REFUSALS: RefusalOut})
def read_cast(request: VisitorRequest) -> dict[str, Any]:
    """Every bot, with the caller's record against it."""
    records = _records_of(request.visitor.player)
    return {"bots": [bot._asdict() | records.get((bot.name, bot.level), {}) for bot in CAST]}


def _records_of(player: Player) -> dict[tuple[str, str], dict[str, int]]:
    own = Entry.objects.filter(game__player=player.id, stage=1, ranked=True, round__ended_at__isnull=False)
    place = Coalesce("rank", _UNRANKED)
    own_place = own.filter(round=OuterRef("round")).values(place=place)[:1]
    bots = Entry.objects.filter(round__in=own.values("round"), stage=1).exclude(bot="")
    leads = {"won": Q(lead__gt=0), "lost": Q(lead__lt=0), "drawn": Q(lead=0)}
    counted = bots.alias(lead=place - Subquery(own_place)).values("name", "bot")
    rows: Any = counted.annotate(**{outcome: Count("id", filter=lead) for outcome, lead in leads.items()})
    return {(row["name"], row["bot"]): {outcome: row[outcome] for outcome in leads} for row in rows}
