"""A player's rivalries, and one duel's page: its invitation, its progress and its result."""

from itertools import zip_longest
from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.identity.visitors import VisitorRequest
from accounts.models import Player
from core import limits
from core.api import origin_of
from core.refusals import Refusal, malformed
from game import editions
from game.duels import services
from game.duels.queries import duel_snapshot, duels_between, games_in, latest_with_each_rival, linked_duel
from game.models.duels import Duel as Duel
from game.pages.lookups import if_missing
from game.rules.editions import EDITIONS
from game.words.names import named_player


@never_cache
def duels(request: VisitorRequest) -> HttpResponse:
    problem = None
    if request.method == "POST":
        slug, _space, language = request.POST.get("game", "").partition(" ")
        try:
            edition = editions.offered(slug, language)
            limits.spend("puzzles", request.visitor.address)
            player = named_player(request.visitor, request.POST.get("name", ""))
            return redirect(services.create_duel(player, edition, language).path)
        except Refusal as refusal:
            problem = refusal
    context = {"rivalries": latest_with_each_rival(request.visitor.player), "problem": problem}
    return render(request, "game/duels/list.html", context, status=problem.status if problem else 200)


@never_cache
def duel(request: VisitorRequest, duel_id: UUID) -> HttpResponse:
    player, problem = request.visitor.player, None
    with if_missing("duel"):
        found = services.seen_by(player, linked_duel(duel_id))
    if request.method == "POST":
        try:
            return redirect(_act(request, found))
        except Refusal as refusal:
            problem = refusal
    context: dict[str, Any] = {
        "duel": found,
        "problem": problem,
        "game_title": editions.title_in(EDITIONS[found.edition], found.language),
    }
    if found.side_of(player):
        context |= _own_view(found, player) | {"link": origin_of(request) + found.path}
    with timezone.override(ZoneInfo(player.timezone)):
        template = "game/duels/duel.html" if found.side_of(player) else "game/duels/invitation.html"
        return render(request, template, context, status=problem.status if problem else 200)


def _act(request: VisitorRequest, duel: Duel) -> str:
    """Return where to go next."""
    player, action = request.visitor.player, request.POST.get("action")
    if action == "accept":
        services.next_game(named_player(request.visitor, request.POST.get("name", "")), duel)
        return reverse("duel-play", args=[duel.id])
    if not duel.side_of(player):
        raise services.not_yours()
    if action == "rematch":
        limits.spend("puzzles", request.visitor.address)
        return reverse("duel-play", args=[services.rematch(player, duel).id])
    if action not in ("decline", "end"):
        raise malformed()
    (services.decline if action == "decline" else services.end_rivalry)(player, duel)
    messages.success(
        request, _("That duel is off.") if action == "decline" else _("Done. You'll get no more rematches from them.")
    )
    return reverse("duels")


def _own_view(duel: Duel, player: Player) -> dict[str, Any]:
    shown, own = duel_snapshot(duel, player), games_in(duel, player.id)
    answers = [game.puzzle.spelling for game in own if game.finished]
    sides = [side["games"] for side in (shown["you"], shown["rival"]) if side]
    rival = duel.rival_of(player)
    latest = duels_between(player, rival).first() if rival else None
    return shown | {
        "words": [
            (answer, games) for answer, *games in zip_longest(answers, *sides) if any(game["rows"] for game in games)
        ],
        "your_move": duel.is_move_of(player),
        "has_begun": any(game.begun_at for game in own),
        "sequel": latest if latest and latest != duel and not latest.outcome else None,
    }
