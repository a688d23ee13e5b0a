"""Logs that can be shown to anyone: no answers, cookies, passwords or secret links."""

import copy
import logging
import sys
import traceback
from typing import Any

from django.core.exceptions import SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest
from django.urls import Resolver404, resolve


class Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        record = copy.copy(record)
        record.exc_text = None
        request = getattr(record, "request", None)
        if isinstance(record.args, tuple) and isinstance(request, HttpRequest):
            # A path can hold a password reset key or an invitation. Its pattern says as much.
            route = f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"
            record.args = tuple(route if each == request.path else each for each in record.args)
        if record.name == "daphne.server" and "took too long" in str(record.msg):
            record.msg, record.args = "A request took too long to shut down and was killed.", None  # It names the path.
        if record.exc_info and isinstance(record.exc_info[1], OperationalError | InterfaceError | SuspiciousOperation):
            record.exc_info = None  # No fault of the program's, so its lines would tell nothing.
        return super().format(record)

    def formatException(self, ei: Any) -> str:
        """Databases quote the offending row after the first line of their message, so only that line is kept."""
        parts: list[str] = []
        error, seen = ei[1], set()
        while error is not None and id(error) not in seen:
            seen.add(id(error))
            summary = f"{type(error).__name__}: {error}".splitlines()[0]
            frames = "".join(traceback.format_tb(error.__traceback__))
            parts.insert(0, f"Traceback (most recent call last):\n{frames}{summary}")
            error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        return "\n\nwhich led to\n\n".join(parts)


def keep_paths_out_of_daphnes_log() -> None:
    """Daphne writes an access log unless it is told not to. Its lines get the route's pattern in place of the path."""
    if access := sys.modules.get("daphne.access"):
        write = access.AccessLogGenerator.__call__
        access.AccessLogGenerator.__call__ = lambda log, protocol, action, details: write(
            log, protocol, action, details | {"path": _route_of(details["path"])}
        )


def _route_of(path: str) -> str:
    try:
        return f"/{resolve(path.partition('?')[0]).route}"
    except Resolver404:
        return "(no route)"
