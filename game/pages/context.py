"""What every page is given."""

import hashlib
from functools import cache
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext as _, pgettext

from accounts.models import Player
from game import editions
from game.pages.installing import BROWSER_COLOURS
from game.pages.lookups import puzzle_language
from game.rules.editions import EDITIONS
from wordlists.languages import DEFAULT, Language, languages

# Parts of pages are cached with links in them, so a long address must not get into those.
_LONGEST_ECHOED = 200


def site(request: HttpRequest) -> dict[str, Any]:
    """What only a cached part of a page needs is a function, and so is seldom called."""

    def player() -> Player:
        return request.visitor.player if hasattr(request, "visitor") else Player()

    return {
        "player": SimpleLazyObject(player),
        "first_choice_of_game": lambda: _first_choice_of_game(player()),
        "own_word_language": lambda: _first_choice_of_game(player())[1],
        "has_languages": len(editions.offered_languages()) > 1,
        "language_links": lambda: [
            (each, _in_language(request, each.code)) for each in editions.offered_languages().values()
        ],
        "editions": lambda: [*map(editions.describe, EDITIONS.values())],
        "site_data": _site_data,
        "interface_languages": lambda: [
            (code, languages()[code].name if code in languages() else code) for code in dict(settings.LANGUAGES)
        ],
        "places": lambda: _places(request.path),
        "root": settings.PATH_PREFIX,
        "browser_colours": BROWSER_COLOURS,
        "way_back": lambda: _way_back(request.path),
        "catalogue_version": _catalogue_version(),
    }


def _site_data() -> dict[str, Any]:
    return {
        "name": settings.SITE_NAME,
        "root": settings.PATH_PREFIX,
        "editions": {slug: editions.describe(edition) for slug, edition in EDITIONS.items()},
        "keyboards": {code: _keyboard(each) for code, each in languages().items()},
    }


def _way_back(path: str) -> str:
    is_worth_it = len(path) <= _LONGEST_ECHOED and not path.startswith(f"{settings.PATH_PREFIX}/account")
    return "?" + urlencode({"next": path}) if is_worth_it else ""


def _keyboard(language: Language) -> dict[str, Any]:
    folding = {chr(typed): tiles for typed, tiles in language.folding.items()}
    return {"alphabet": language.alphabet, "rows": language.keyboard} | ({"folding": folding} if folding else {})


def _places(path: str) -> list[dict[str, Any]]:
    """The main navigation."""
    root = settings.PATH_PREFIX
    places = [
        ("/", "today", pgettext("place", "Today")),
        ("/race/", "flag", pgettext("place", "Race")),
        ("/groups/", "people", _("Groups")),
        ("/leaderboard/", "trophy", pgettext("place", "Leaders")),
        ("/stats/", "chart", _("Statistics")),
    ]
    return [
        {"path": root + start, "icon": icon, "name": name, "is_current": start != "/" and path.startswith(root + start)}
        for start, icon, name in places
    ]


def _in_language(request: HttpRequest, code: str) -> str:
    """Return this page's address for the words of another language."""
    match = request.resolver_match
    if match and match.url_name and "edition" in match.kwargs and match.url_name != "how-to-play":
        return reverse(match.url_name, args=[match.kwargs["edition"], code])
    if len(request.get_full_path()) > _LONGEST_ECHOED:
        return f"?language={code}"
    query = request.GET.copy()
    query["language"] = code
    # Another alphabet may not have this letter.
    return f"{reverse('words') if match and match.url_name == 'words' else request.path}?{query.urlencode()}"


def _first_choice_of_game(player: Player) -> tuple[str, str]:
    """For a form's list of games: one that this player plays in a language of their own, if there is any."""
    games = [(slug, puzzle_language(edition, None, player)) for slug, edition in EDITIONS.items()]
    return next((game for game in games if game[1] != DEFAULT), games[0])


@cache
def _catalogue_version() -> str:
    catalogues = sorted(settings.LOCALE_PATHS[0].glob("*/LC_MESSAGES/djangojs.mo"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in catalogues)).hexdigest()[:12]
