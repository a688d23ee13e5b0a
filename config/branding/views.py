"""The pages and files that are this site's own: its look, and what it says about privacy."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.contrib.staticfiles import finders
from django.dispatch import receiver
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.identity.visitors import GUEST_COOKIE_AGE
from accounts.signin.sessions import VOUCHED_FOR
from config.branding import look
from config.branding.pictures import ICON_SIZE, as_favicon
from config.operations.saved_backups import UPGRADES_KEPT_FOR
from game.pages.installing import icons_choosing


def colours(request: HttpRequest) -> HttpResponse:
    shown = _asked_for(request)
    return _file(request, shown, shown.style_sheet.encode(), "text/css")


def picture(request: HttpRequest, name: str) -> HttpResponse:
    shown = _asked_for(request)
    if name not in shown.pictures:
        raise Http404
    return _file(request, shown, shown.pictures[name], "image/png")


def favicon(request: HttpRequest) -> HttpResponse:
    shown = _asked_for(request)
    return _file(request, shown, _favicon(shown.pictures.get("icon")), "image/x-icon")


@receiver(icons_choosing)
def own_icons(**_: Any) -> list[dict[str, str]]:
    shown = look.current()
    icon = {"src": shown.icon_url(), "sizes": f"{ICON_SIZE}x{ICON_SIZE}", "type": "image/png"}
    return [icon | {"purpose": "any maskable"}] if shown.pictures else []


def _asked_for(request: HttpRequest) -> look.Look:
    """The page may have come from a process that knows of a change already."""
    if request.GET.get("v", look.current().version) != look.current().version:
        look.refresh()
    return look.current()


def _file(request: HttpRequest, shown: look.Look, content: bytes, content_type: str) -> HttpResponse:
    lasting = "max-age=31536000, immutable" if request.GET.get("v") == shown.version else "max-age=3600"
    return HttpResponse(content, content_type=content_type, headers={"Cache-Control": lasting})


@lru_cache(maxsize=1)
def _favicon(own_icon: bytes | None) -> bytes:
    return as_favicon(own_icon or Path(str(finders.find("game/icons/icon-192.png"))).read_bytes())


@require_safe
@login_not_required
def privacy(request: HttpRequest) -> HttpResponse:
    facts = {
        "title": _("Privacy"),
        "cookie_days": GUEST_COOKIE_AGE.days,
        "room_days": settings.KEEP_ROOMS_DAYS,
        "backups": settings.KEEP_BACKUPS,
        "upgrade_days": UPGRADES_KEPT_FOR.days,
        "provider_days": VOUCHED_FOR.days,
        "has_passphrase": bool(settings.PASSPHRASE),
    }
    return render(request, "site/privacy.html", facts)
