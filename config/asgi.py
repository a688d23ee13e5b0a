"""The whole service, for any ASGI server: `daphne config.asgi:application`."""

import os
from typing import Any

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.urls import re_path
from servestatic import ServeStaticASGI
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

from config.access.outsiders import keep_outsiders_off  # noqa: E402
from config.branding.look import keep_fresh  # noqa: E402
from config.handler import BoundedHandler  # noqa: E402
from config.stalls import bound_if_daphne  # noqa: E402
from config.static_files import collected  # noqa: E402
from config.upkeep import keep_clean  # noqa: E402
from game.consumers.housekeeping import Housekeeper  # noqa: E402
from game.consumers.room import RoomConsumer  # noqa: E402
from leaderboard.consumers.boards import BOARD_SOCKETS  # noqa: E402

with collected():
    pages = ServeStaticASGI(
        BoundedHandler(),
        root=settings.STATIC_ROOT,
        prefix=settings.STATIC_URL,
        immutable_file_test=r"\.[0-9a-f]{12}\.\w+$",
    )
# Any other path is a room that does not exist.
sockets = URLRouter([*BOARD_SOCKETS, re_path(r"^(?:ws/rooms/)?(?P<code>[\s\S]*)$", RoomConsumer.as_asgi())])  # type: ignore[arg-type, list-item]

router: Any = ProtocolTypeRouter({"http": pages, "websocket": keep_outsiders_off(sockets)})
if settings.TRUSTED_PROXIES:
    router = ProxyHeadersMiddleware(router, settings.TRUSTED_PROXIES)


async def application(scope: Any, receive: Any, send: Any) -> None:
    Housekeeper.get()
    keep_clean()
    await keep_fresh()
    if scope["type"] == "websocket":
        receive = bound_if_daphne(receive, send)
    elif settings.SECURE_SSL_REDIRECT and not settings.TRUSTED_PROXIES:
        # No proxy may say how a request came, so redirecting to HTTPS would never end.
        scope["scheme"] = "https"
    await router(scope, receive, send)
