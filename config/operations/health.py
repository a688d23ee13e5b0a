"""Whether the server can serve: its database answers, and its disk takes writes."""

import logging
import secrets
import threading
import time
from contextlib import suppress
from typing import Any

from django.db import Error, connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.utils import DatabaseErrorWrapper
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import resolve
from django.views.decorators.cache import never_cache

from config.http.mounting import own_path
from config.http.security import Handler
from config.models import Submission
from core.database import OUTAGES
from core.refusals import unavailable
from game.realtime.broadcast.hub import Hub

RETRY_SECONDS = 2
# More than the gaps into which a small write may still fit.
TRIAL_BYTES = 256 * 1024

_SQLITE_ERRORS = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY")
# Disk full, I/O error, and read-only, which is what hosted databases turn when they are full.
_POSTGRESQL_STATES = {"53100", "58030", "25006"}

logger = logging.getLogger(__name__)


class Writes:
    """As this process has seen them."""

    def __init__(self) -> None:
        self._failing = False
        self._next_trial = 0.0
        self._trying = threading.Lock()

    def note_failure(self, error: BaseException) -> None:
        if not self._failing:
            reason = str(error).partition("\n")[0]
            logger.error("The database cannot store anything. Is its disk full? It says: %s", reason)
        self._failing = True

    def work(self) -> bool:
        """Costs nothing until one has failed. From then on it tries one of its own now and then."""
        if self._failing and time.monotonic() >= self._next_trial and self._trying.acquire(blocking=False):
            try:
                self._try_one()
            finally:
                self._next_trial = time.monotonic() + RETRY_SECONDS
                self._trying.release()
        return not self._failing

    def _try_one(self) -> None:
        with suppress(Error):
            # Random, because PostgreSQL compresses. Such a row lapses by itself if it cannot be deleted.
            filling = secrets.token_hex(TRIAL_BYTES // 2)
            Submission.objects.create(digest=secrets.token_hex(), response=filling).delete()
            self._failing = False
            logger.warning("The database can store things again")


writes = Writes()


class _WatchfulWrapper(DatabaseErrorWrapper):
    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        if error is not None and _is_failed_write(error):
            writes.note_failure(error)
        super().__exit__(kind, error, traceback)


def watch_writes(connection: BaseDatabaseWrapper, **_: Any) -> None:
    """Every error passes here, whoever catches it. `execute_wrapper` would miss commits, where SQLite fails."""
    vars(connection)["wrap_database_errors"] = _WatchfulWrapper(connection)


def _is_failed_write(error: BaseException) -> bool:
    sqlite_name: str = getattr(error, "sqlite_errorname", "")
    return sqlite_name.startswith(_SQLITE_ERRORS) or getattr(error, "sqlstate", None) in _POSTGRESQL_STATES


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
