from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import resolve
from django.views.decorators.cache import never_cache

from config.http.mounting import own_path
from config.http.security import Handler
from config.operations.full_disk import writes
from core.database import OUTAGES
from core.refusals import unavailable
from game.realtime.broadcast.hub import Hub


def layer_is_healthy() -> bool:
    return Hub.running is None or Hub.running.relay.healthy


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    layer = "ok" if layer_is_healthy() else "degraded"
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except OUTAGES:
        return JsonResponse({**unavailable().as_json(), "layer": layer}, status=503)
    if not writes.work():
        return JsonResponse({**unavailable().as_json(), "database": "unwritable", "layer": layer}, status=503)
    return JsonResponse({"database": "ok", "layer": layer})


def answer_first(get_response: Handler) -> Handler:
    """A health check comes every few seconds, and needs no player, session or language."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if own_path(request.path) != "/healthz" or request.method != "GET":
            return get_response(request)
        request.resolver_match = resolve(request.path_info)
        return healthz(request)

    return middleware
