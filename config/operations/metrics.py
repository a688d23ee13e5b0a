"""Prometheus metrics, for whoever has the token."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, CollectorRegistry, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from config.http.security import Handler
from config.operations.health import layer_is_healthy
from core.database import OUTAGES
from game.models import Connection, Process, Room, Round

_requests = Histogram(
    "wordrace_request_seconds",
    "Time spent answering HTTP requests.",
    ["route", "status"],
    buckets=[0.005, 0.025, 0.1, 0.5, 2.5],
)


def measure_requests(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        began = time.perf_counter()
        response = get_response(request)
        route = f"/{request.resolver_match.route}" if request.resolver_match else ""
        _requests.labels(route, response.status_code).observe(time.perf_counter() - began)
        return response

    return middleware


class Installation(Collector):
    """Read from the database, so every process gives the same figures."""

    def collect(self) -> Iterator[GaugeMetricFamily]:
        database_up = False
        with suppress(*OUTAGES):
            counted: list[tuple[str, str, QuerySet[Any]]] = [
                ("sockets", "Sockets that have joined a room.", Connection.objects.all()),
                ("processes", "Server processes with a heartbeat.", Process.objects.all()),
                ("rooms", "Rooms that have not been cleaned up.", Room.objects.all()),
                ("live_rounds", "Rounds being raced.", Round.objects.filter(ended_at=None)),
            ]
            for name, meaning, rows in counted:
                yield GaugeMetricFamily(f"wordrace_{name}", meaning, rows.count())
            database_up = True
        yield GaugeMetricFamily("wordrace_database_up", "1 when the database answers.", int(database_up))
        yield GaugeMetricFamily("wordrace_layer_up", "0 when Redis does not answer.", int(layer_is_healthy()))


@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    token = settings.METRICS_TOKEN
    if not (token and constant_time_compare(request.headers.get("Authorization", ""), f"Bearer {token}")):
        raise Http404
    registry = CollectorRegistry()
    registry.register(Installation())
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    else:
        registry.register(REGISTRY)
    return HttpResponse(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)
