"""The ASGI application. `config.asgi` checks the database first, and `serve` does that once for all its workers."""

import asyncio
import atexit
from functools import lru_cache
from importlib import import_module
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.urls import path, re_path
from servestatic import ServeStaticASGI
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from config.access.outsiders import keep_outsiders_off
from config.access.renewal import end_sockets_with_sessions
from config.branding.look import keep_fresh
from config.http.cookies import keep_cookies_apart
from config.http.mounting import only_under_prefix
from config.server.handler import BoundedHandler
from config.server.logs import keep_paths_out_of_daphnes_log
from config.server.sockets import bound_if_daphne
from config.server.static_files import collected
from config.server.stopping import fold_in_sqlite_log
from core import scheduler
from game.realtime.consumer import RoomConsumer
from game.realtime.housekeeping import Housekeeper
from leaderboard.live.consumer import LIVE_SOCKETS

_WITH_JOBS = [
    *("config.operations", "accounts.notifications", "game.curation", "game.duels"),
    *(f"leaderboard.{name}" for name in ("live", "groups", "nights", "reminders", "homework")),
]

atexit.register(fold_in_sqlite_log)
keep_paths_out_of_daphnes_log()

with collected():
    pages = ServeStaticASGI(
        keep_cookies_apart(BoundedHandler()),
        root=settings.STATIC_ROOT,
        prefix=settings.STATIC_URL,
        immutable_file_test=r"\.[0-9a-f]{12}\.\w+$",
    )
# Any other path is a room that does not exist.
sockets = URLRouter([*LIVE_SOCKETS, re_path(r"^(?:ws/rooms/)?(?P<code>[\s\S]*)$", RoomConsumer.as_asgi())])  # type: ignore[arg-type, list-item]

sockets = URLRouter([path(f"{settings.PATH_PREFIX}/".lstrip("/"), sockets)])  # type: ignore[arg-type, list-item]

guarded_sockets = keep_cookies_apart(keep_outsiders_off(end_sockets_with_sessions(sockets)))
router: Any = only_under_prefix(ProtocolTypeRouter({"http": pages, "websocket": guarded_sockets}))
router = ProxyHeadersMiddleware(router, settings.TRUSTED_PROXIES)


@lru_cache(maxsize=1)
def _jobs_on(loop: object) -> object:
    """The first request starts them, because not every ASGI server sends a start-up event."""
    return scheduler.start(*(job for feature in _WITH_JOBS for job in import_module(f"{feature}.jobs").JOBS))


async def application(scope: Any, receive: Any, send: Any) -> None:
    Housekeeper.get()
    _jobs_on(asyncio.get_running_loop())
    await keep_fresh()
    if scope["type"] == "websocket":
        receive = bound_if_daphne(receive, send)
    elif settings.SECURE_SSL_REDIRECT and not settings.PROXIES_ARE_NAMED:
        # Unless a proxy says otherwise. Behind one that does not, redirecting to HTTPS would never end.
        scope["scheme"] = "https"
    await router(scope, receive, send)
