from contextlib import AbstractContextManager
from typing import Any

from django.conf import settings
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.identity.visitors import VisitorRequest
from core.api import origin_of
from core.refusal_pages import Offer, explained
from game.models import Pack
from game.packs.queries import challenges_of, own_challenge, own_pack, packs_of
from game.packs.reports import PlayReport, challenge_report, pack_report

CHALLENGES_A_PAGE = 50
BOARDS_A_PAGE = 600


@never_cache
def my_puzzles(request: VisitorRequest) -> HttpResponse:
    player = request.visitor.player
    challenges = Paginator(challenges_of(player), CHALLENGES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "game/packs/mine.html", {"packs": packs_of(player), "challenges": challenges})


@never_cache
def of_pack(request: VisitorRequest, key: str) -> HttpResponse:
    pack = owned_pack(request, key)
    context = {
        "pack": pack,
        "title": pack.title,
        "file": f"{settings.PATH_PREFIX}/api/packs/{pack.key}/results.csv",
        "page_data": {"choice": {"pack": pack.key}, "invitation": _("Can you find my words?")},
    }
    return _results(request, pack_report(pack), pack.path, context)


@never_cache
def of_challenge(request: VisitorRequest, key: str) -> HttpResponse:
    with _for_its_owner():
        puzzle = own_challenge(request.visitor.player, key, request.visitor.address)
    context = {
        "title": puzzle.spelling.upper(),
        "file": f"{settings.PATH_PREFIX}/api/puzzles/{puzzle.key}/results.csv",
        "page_data": {"choice": {"puzzle": puzzle.key}, "invitation": _("Can you find my word?")},
    }
    return _results(request, challenge_report(puzzle), puzzle.path, context)


def owned_pack(request: VisitorRequest, key: str) -> Pack:
    with _for_its_owner():
        return own_pack(request.visitor.player, key, request.visitor.address)


def _for_its_owner() -> AbstractContextManager[None]:
    advice = _("Only whoever made it can open this page. If that's you, sign in or use the browser you made it in.")
    return explained(_("That's not one of your puzzles"), advice, Offer(_("My puzzles"), reverse("my-puzzles")))


def _results(request: VisitorRequest, report: PlayReport, path: str, context: dict[str, Any]) -> HttpResponse:
    players = Paginator(report.players, max(1, BOARDS_A_PAGE // len(report.words))).get_page(request.GET.get("page"))
    shared = {"report": report, "players": players, "link": origin_of(request) + path}
    return render(request, "game/packs/results.html", context | shared)
