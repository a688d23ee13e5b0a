"""The owner's page: the group's game and days, its chat and its race night."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.dates import WEEKDAYS, WEEKDAYS_ABBR
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from pydantic import ValidationError

from accounts.identity.preferences import known_zones
from accounts.identity.visitors import VisitorRequest
from core import limits
from core.api import origin_of
from core.refusals import Refusal, malformed
from game.rules.formats import FORMATS
from leaderboard.chat.services import KINDS
from leaderboard.groups.services import check_owner
from leaderboard.groups.settings import GroupChange, change_group, resume_chat
from leaderboard.groups.views import group_and_variant, group_context


@never_cache
def group_settings(request: VisitorRequest, group_id: UUID) -> HttpResponse:
    (group, variant), player, problem = group_and_variant(request, group_id), request.visitor.player, None
    check_owner(player, group)
    if request.method == "POST":
        try:
            messages.success(request, _save(request, group_id))
            return redirect("group-settings", group.id)
        except Refusal as refusal:
            problem = refusal
    context = {
        "problem": problem,
        "week": [(number + 1, WEEKDAYS_ABBR[number], name) for number, name in WEEKDAYS.items()],
        "zones": sorted({group.zone, "UTC", *(zone for zone in known_zones() if zone.startswith(_CONTINENTS))}),
        "formats": FORMATS,
        "kinds": {
            kind: label for kind, label in KINDS.items() if not (group.is_class and kind in ("scores", "mornings"))
        },
        "calls_out": settings.OUTBOUND_HOSTS is not None,
    }
    with timezone.override(player.timezone):
        page = "leaderboard/group_settings.html"
        return render(request, page, context | group_context(group, variant), status=problem.status if problem else 200)


_CONTINENTS = ("Africa/", "America/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Indian/", "Pacific/")


def _save(request: VisitorRequest, group_id: UUID) -> str:
    """Return what to tell the owner."""
    if request.POST.get("action") == "resume":
        resume_chat(request.visitor.player, group_id)
        return _("Saved.")
    try:
        change = GroupChange.model_validate(_fields(request.POST), strict=False)
    except ValidationError:
        raise malformed() from None
    if change.chat_url:
        limits.spend("chats", request.visitor.address)
    change_group(request.visitor.player, group_id, change, origin_of(request))
    return _("Connected. Look in your chat for our hello.") if change.chat_url else _("Saved.")


def _fields(form: QueryDict) -> dict[str, Any]:
    match form.get("action"):
        case "play":
            edition, _space, language = str(form.get("game", "")).partition(" ")
            game = {"edition": edition, "language": language, "days": form.getlist("days")}
            return game | {"name": form.get("group_name"), "timezone": form.get("timezone")}
        case "class":
            return {"is_class": True}
        case "connect":
            return {"chat_url": form.get("chat_url", "")}
        case "disconnect":
            return {"chat_url": None}
        case "posts":
            return {"posts": form.getlist("posts")}
        case "night":
            return {
                "night": {name: form.get(name) for name in ("weekday", "time", "format")}
                if form.get("weekday")
                else None
            }
    raise malformed()
