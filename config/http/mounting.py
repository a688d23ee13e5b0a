"""A site whose public address has a path lives wholly under that path."""

from typing import Any

from django.conf import settings

from config.http.cookies import Application

# Machines ask for these at the server's own address, and need not know the path.
_ALSO_AT_THE_ROOT = ("/healthz", "/metrics")


def own_path(path: str) -> str:
    """Return the path as it would be on a site with a host name to itself."""
    return path.removeprefix(settings.PATH_PREFIX)


def only_under_prefix(inner: Application) -> Application:
    """Outside the path a browser sends no cookies, so a page of ours there would replace its guest with a new one."""

    async def application(scope: Any, receive: Any, send: Any) -> None:
        prefix, path = settings.PATH_PREFIX, scope["path"]
        if not prefix or f"{path}/".startswith(f"{prefix}/"):
            await inner(scope, receive, send)
        elif scope["type"] != "http":
            await send({"type": "websocket.close"})
        elif path in _ALSO_AT_THE_ROOT:
            await inner(scope | {"path": prefix + path}, receive, send)
        else:
            text = f"This site is at {settings.PUBLIC_ORIGIN}{prefix}/ and a proxy must pass that path on unchanged."
            await send({"type": "http.response.start", "status": 404, "headers": [(b"content-type", b"text/plain")]})
            await send({"type": "http.response.body", "body": text.encode()})

    return application
