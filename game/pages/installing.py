"""What a phone needs to install the site. The language is in the address, so browsers may keep both."""

from typing import Any

from django.conf import settings
from django.dispatch import Signal
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.i18n import JavaScriptCatalog

from game import editions
from game.rules.editions import CURATED

_kept_for_a_day = cache_control(max_age=24 * 3600)
# The browser's own bar continues the masthead, which is `--surface` in colours.css.
BROWSER_COLOURS = {"light": "#ffffff", "dark": "#1e1a3a"}
_PAPER = "#f7f5ff"
_ICONS = [("icon-192", 192, "any"), ("icon-512", 512, "any"), ("icon-maskable", 512, "maskable")]
# Each receiver returns a list of icons for the manifest, which replace those.
icons_choosing = Signal()


@_kept_for_a_day
def manifest(request: HttpRequest, language: str) -> HttpResponse:
    with _speaking(language):
        dailies = [{"name": editions.title(each), "url": reverse("daily", args=[each])} for each in CURATED.values()]
        facts = {
            "id": reverse("home"),
            "name": settings.SITE_NAME,
            "description": _("Word games to race with friends"),
            "lang": language,
            "start_url": reverse("home"),
            "scope": reverse("home"),
            "display": "standalone",
            "background_color": _PAPER,
            "theme_color": BROWSER_COLOURS["light"],
            "icons": _icons(),
            "shortcuts": [*dailies, {"name": _("Race friends"), "url": reverse("race")}],
        }
    return JsonResponse(facts, content_type="application/manifest+json")


@_kept_for_a_day
def worker(request: HttpRequest, language: str) -> HttpResponse:
    """The offline page travels inside the worker, which therefore needs no cache."""
    with _speaking(language):
        page = render_to_string("installing/offline.html", {"language": language})
    script = render_to_string("installing/worker.js", {"page": page, "icon": static("game/icons/icon-192.png")})
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")


def _icons() -> list[Any]:
    answers: list[tuple[Any, Any]] = icons_choosing.send(None)
    return [icon for _, icons in answers for icon in icons] or [
        {"src": static(f"game/icons/{name}.png"), "sizes": f"{px}x{px}", "type": "image/png", "purpose": use}
        for name, px, use in _ICONS
    ]


def _speaking(language: str) -> translation.override:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    return translation.override(language)


_catalogue = JavaScriptCatalog.as_view(packages=["game"])


@cache_control(max_age=365 * 24 * 3600, immutable=True)
def script_catalogue(request: HttpRequest, language: str) -> HttpResponseBase:
    """The scripts' translations. Pages add their hash to the address, so browsers may keep them."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        return _catalogue(request)
