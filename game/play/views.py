"""The pages on which one plays alone. Their scripts open the game, since only a browser knows its time zone."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.identity.visitors import VisitorRequest
from game import editions
from game.duels.queries import games_in, linked_duel
from game.duels.services import settled
from game.games.queries import recorded_game
from game.models import Puzzle
from game.packs.queries import linked_pack, progress
from game.packs.reports import own_report
from game.packs.words import edition_for
from game.pages.lookups import if_missing, puzzle_language
from game.puzzles.queries import is_watched, linked_puzzle
from game.puzzles.sharing import game_name, puzzle_name
from game.rules.clocks import LONGEST_PAUSE_SECONDS
from game.rules.editions import EDITIONS, Edition
from game.rules.formats.trio import WORDS
from game.rules.seeds import daily_key
from game.words.views import letter_notes
from wordlists.languages import OTHER, language_named, languages


def play(request: VisitorRequest, edition: Edition, mode: str, language: str | None = None) -> HttpResponse:
    language = puzzle_language(edition, language, request.visitor.player)
    described = editions.describe(edition)
    title = f"{described['title']}: {described['free_play']}" if mode == "free" else described["title"]
    choice = {"edition": edition.slug, "language": language, "mode": mode, "resume": True}
    return board_page(request, edition, language, title, {"choice": choice}, mode=mode)


def puzzle(request: VisitorRequest, key: str) -> HttpResponse:
    found = linked_puzzle(key, request.visitor.address)
    page = {"choice": {"puzzle": found.key}}
    return board_page(request, found.rules, found.language, puzzle_name(found), page, mode=found.kind, linked=found)


def ghost(request: VisitorRequest, game_id: UUID) -> HttpResponse:
    with if_missing("ghost"):
        recorded = recorded_game(game_id)
    found, name = recorded.puzzle, recorded.player.name if recorded.player else ""
    title = _("Race the ghost of %(name)s") % {"name": name} if name else _("Race a friend's ghost")
    page = {
        "choice": {"puzzle": found.key, "ghost": str(recorded.id)},
        "ghost": str(recorded.id),
        "longest_pause": LONGEST_PAUSE_SECONDS,
    }
    return board_page(request, found.rules, found.language, title, page, mode="ghost", linked=found)


@never_cache
def pack(request: VisitorRequest, key: str) -> HttpResponse:
    """The player's first unfinished word, or how they did on all of them."""
    with if_missing("pack"):
        found = linked_pack(key, request.visitor.address)
    left = progress(found, request.visitor.player).left
    if not left:
        context = {"pack": found, "report": own_report(found, request.visitor.player)}
        return render(request, "game/packs/finished.html", context)
    onward = {"path": found.path, "label": _("See how you did") if len(left) == 1 else _("Next word")}
    page = {"choice": {"pack": found.key}, "pack": {"title": found.title}, "onward": onward}
    more = {
        "pack": found,
        "place": left[0] + 1,
        "from_pack": True,
        "watched": found.owner_id != request.visitor.player.id,
    }
    return board_page(request, edition_for(found.language), found.language, found.title, page, mode="pack", more=more)


@never_cache
def duel(request: VisitorRequest, duel_id: UUID) -> HttpResponse:
    """The player's first unfinished word. With none, the duel's own page."""
    with if_missing("duel"):
        found, player = settled(linked_duel(duel_id)), request.visitor.player
    if not (found.side_of(player) and found.is_move_of(player)):
        return redirect(found.path)
    place = 1 + sum(game.finished for game in games_in(found, player.id))
    onward = {"path": request.path, "label": _("See how it stands") if place == WORDS else _("Next word")}
    page = {"choice": {"duel": str(found.id)}, "onward": onward, "place": place}
    more = {"duel": found, "place": place, "rival": found.rival_of(player)}
    return board_page(request, EDITIONS[found.edition], found.language, _("Duel"), page, mode="duel", more=more)


def challenge(request: VisitorRequest) -> HttpResponse:
    return render(request, "game/challenge.html")


def untidy_link(request: VisitorRequest, true_path: str) -> HttpResponse:
    query = request.GET.urlencode()
    return HttpResponseRedirect(f"{true_path}?{query}" if query else true_path)


def board_page(
    request: VisitorRequest,
    edition: Edition,
    language: str,
    title: str,
    page: dict[str, Any],
    *,
    mode: str,
    linked: Puzzle | None = None,
    more: dict[str, Any] | None = None,
) -> HttpResponse:
    if language == OTHER.code:
        # The page's links lead on to the site's own words.
        language = puzzle_language(edition, None, request.visitor.player)
    if linked and linked.from_pack:
        page = page | {"pack": {"title": game_name(linked)}}

    def in_language(code: str) -> str:
        if linked and linked.day:
            return reverse("puzzle", args=[daily_key(edition, code, linked.day)])
        return reverse("free" if mode == "free" else "daily", args=[edition, code])

    context = {
        "edition": editions.describe(edition),
        "language": language,
        "language_links": lambda: [(each, in_language(each.code)) for each in editions.languages_of(edition)],
        "letter_notes": lambda: letter_notes(language_named(language)) if language in languages() else "",
        "title": title,
        "mode": mode,
        "chosen_by_a_friend": linked and linked.kind == Puzzle.Kind.CHALLENGE,
        "from_pack": linked and linked.from_pack,
        "watched": linked and is_watched(linked, request.visitor.player),
        **(more or {}),
    }
    return render(request, "game/play.html", context | {"page_data": page | {"edition": edition.slug}})
