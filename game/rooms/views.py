import re
from typing import get_args

import segno
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control

from accounts.identity.visitors import VisitorRequest
from core.api import origin_of
from core.refusals import Refusal
from game.pages.lookups import if_missing
from game.puzzles.queries import is_watched
from game.rooms.queries import find_room
from game.rooms.services import MAX_SERIES_LENGTH
from game.rules.editions import WORD_LENGTHS
from game.rules.text.chat import Emoji

_INVITE_LINK = re.compile(r"/r/([0-9a-z]+)", re.IGNORECASE)


def race(request: VisitorRequest) -> HttpResponse:
    """Open a room, or join one by its code or by a pasted invitation."""
    code, problem = request.GET.get("code", ""), ""
    if code:
        link = _INVITE_LINK.search(code)
        try:
            found = find_room(link[1] if link else code, request.visitor.address)
            return redirect("room-tv" if "screen" in request.GET else "room", found.code)
        except Refusal as refusal:
            missing = _("This invite has expired. Ask for a new one.") if link else _("No room has that code.")
            problem = missing if refusal.code == "not_found" else refusal.message
    return render(request, "game/race.html", {"code": code, "problem": problem})


def room(request: VisitorRequest, code: str) -> HttpResponse:
    return _room_page(request, code, "game/room.html")


def big_screen(request: VisitorRequest, code: str) -> HttpResponse:
    return _room_page(request, code, "game/tv.html")


def _room_page(request: VisitorRequest, code: str, template: str) -> HttpResponse:
    with if_missing("r"):
        found = find_room(code, request.visitor.address)
    player = request.visitor.player
    seat = found.seats.filter(player=player.id).first()
    puzzle = found.puzzle or (found.round.puzzle if found.round else None)
    pack = puzzle.pack if puzzle else None
    context = {
        "pack": pack,
        "watched": puzzle and is_watched(puzzle, player),
        "site_address": origin_of(request).partition("://")[2],
        "room": found,
        "series_lengths": range(1, MAX_SERIES_LENGTH + 1),
        "word_lengths": WORD_LENGTHS,
        "reactions": get_args(Emoji),
        "page_data": {
            "code": found.code,
            "url": origin_of(request) + found.path,
            # The door asks for a name only where one is of use.
            "seated": found.closed or bool(seat and (seat.kicked or seat.name or player.name)),
            "timezone": player.timezone,
            "pack": pack and {"title": pack.title},
        },
    }
    return render(request, template, context)


@cache_control(private=True, max_age=3600)
def room_qr(request: VisitorRequest, code: str) -> HttpResponse:
    response = HttpResponse(content_type="image/svg+xml")
    invitation = origin_of(request) + find_room(code, request.visitor.address).path
    segno.make_qr(invitation).save(response, kind="svg", border=3, light="white", omitsize=True)  # type: ignore[arg-type]
    return response
