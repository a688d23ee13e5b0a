"""Failures that no view answers, in the shape that their caller expects."""

import sys

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from config.http.mounting import own_path
from config.http.security import Handler
from core import refusals
from core.database import OUTAGES
from core.refusals import Refusal

_BY_STATUS = {
    403: Refusal("forbidden", _("This page is out of date. Reload it and try again.")),
    404: refusals.not_found(),
    413: refusals.too_large(),
    500: refusals.unavailable(),
    503: refusals.unavailable(),
}


def refuse(refusal: Refusal, status: int | None = None) -> HttpResponse:
    return JsonResponse(refusal.as_json(), status=status or refusal.status)


def is_api(request: HttpRequest) -> bool:
    return own_path(request.path).startswith("/api/")


def server_error(request: HttpRequest) -> HttpResponse:
    """Also reached from middleware and from other error pages, which is where an outage gets past the views."""
    return HttpResponse(render_to_string("500.html"), status=503 if isinstance(sys.exception(), OUTAGES) else 500)


def api_refusals(get_response: Handler) -> Handler:
    """What Django itself refuses under /api/, such as a wrong method, becomes a refusal too."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code >= 400 and is_api(request) and "json" not in response.get("Content-Type", ""):
            response.content = refuse(_BY_STATUS.get(response.status_code, refusals.malformed())).content
            response["Content-Type"] = "application/json"
            response["Content-Length"] = len(response.content)
        return response

    return middleware
