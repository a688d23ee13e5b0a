from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.identity.visitors import GUEST_COOKIE_AGE
from accounts.signin.sessions import VOUCHED_FOR
from config.operations.saved_backups import UPGRADES_KEPT_FOR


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
