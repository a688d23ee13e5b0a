"""The JSON API: its routers, its guard, and the one shape in which it refuses."""

from typing import Any, cast

import msgspec
from django.core.exceptions import RequestDataTooBig
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import URLPattern
from django.utils.module_loading import import_string
from django.utils.translation import gettext_lazy as _
from django.views.decorators.csrf import csrf_exempt
from ninja import NinjaAPI
from ninja.errors import HttpError, ValidationError
from ninja.parser import Parser
from ninja.utils import check_csrf

from config.http.errors import refuse
from config.http.security import most_bytes
from core import refusals
from core.database import OUTAGES
from core.lanes import all_in_lane
from core.refusals import Refusal


class StrictParser(Parser):
    """Unlike the standard library's, this one refuses lone surrogates, which no database can store."""

    def parse_body(self, request: HttpRequest) -> Any:
        return msgspec.json.decode(request.body)


def guard(request: HttpRequest) -> bool:
    length, most = request.META.get("CONTENT_LENGTH", ""), most_bytes(request.path)
    if (length.isdigit() and int(length) > most) or len(request.body) > most:
        raise refusals.too_large()
    if check_csrf(request):
        raise Refusal("forbidden", _("This page is out of date. Reload it and try again."))
    return True


@csrf_exempt
def unknown_route(request: HttpRequest) -> HttpResponse:
    return refuse(refusals.not_found())


api = NinjaAPI(title="Wordrace", auth=guard, parser=StrictParser())
_views: dict[str, Any] = {}
for _feature in (
    *("accounts.profile", "accounts.notifications"),
    *(f"game.{name}" for name in ("play", "rounds", "matches", "bots", "duels", "packs", "curation")),
    *(f"leaderboard.{name}" for name in ("statistics", "groups", "homework", "home")),
):
    api.add_router("", _router := import_string(f"{_feature}.api.router"))
    for _route in _router.path_operations.values():
        _views |= {operation.view_func.__name__: operation.view_func for operation in _route.operations}


def _refuse_as(refusal: Refusal, *errors: type[Exception]) -> None:
    for error in errors:
        api.add_exception_handler(error, lambda request, exception: refuse(refusal))


api.add_exception_handler(Refusal, lambda request, refusal: refuse(refusal))  # type: ignore[arg-type]
_refuse_as(refusals.malformed(), ValidationError, HttpError)
_refuse_as(refusals.not_found(), Http404)
_refuse_as(refusals.too_large(), RequestDataTooBig)
_refuse_as(refusals.unavailable(), *OUTAGES)

urls = api.urls
# Ninja puts a function of its own in front of each view, and names the route after the view.
for _pattern in urls[0]:
    if _lane := getattr(_views.get(str(getattr(_pattern, "name", ""))), "lane", None):
        all_in_lane(_lane, [cast(URLPattern, _pattern)])
