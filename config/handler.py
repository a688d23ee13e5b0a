"""Django's ASGI handler, with a bound on the threads that requests use and on the bodies that they send."""

import io
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any

from asgiref.sync import sync_to_async
from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.db import close_old_connections
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils import translation

from accounts.refusals import too_large
from config.errors import is_api, refuse


class BoundedHandler(ASGIHandler):
    """Django would start a thread and open a connection for each request. Here requests queue for a few of each."""

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        threads = ThreadPoolExecutor(settings.HTTP_THREADS, thread_name_prefix="http")
        self._respond_in_thread = sync_to_async(self._respond, thread_sensitive=False, executor=threads)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # The form around an upload gets the room of any other form.
        most = settings.MAX_JSON_BYTES + (settings.MAX_UPLOAD_BYTES if scope["path"].startswith("/admin/") else 0)
        declared = dict(scope["headers"]).get(b"content-length", b"")
        received = 0

        async def receive_within_limit() -> Any:
            nonlocal received
            if declared.isdigit() and int(declared) > most:
                raise RequestDataTooBig
            message = await receive()
            received += len(message.get("body", b""))
            if received > most:
                raise RequestDataTooBig
            return message

        try:
            await self.handle(scope, receive_within_limit, send)
        except RequestDataTooBig:
            await self.send_response(_too_large(ASGIRequest(scope | {"query_string": b""}, io.BytesIO())), send)

    def create_request(self, scope: Any, body_file: IO[bytes]) -> Any:
        """On a copy of the body. Django closes its own when the client leaves, while a thread may yet read it."""
        return super().create_request(scope, io.BytesIO(body_file.read()))

    async def run_get_response(self, request: HttpRequest) -> HttpResponseBase:
        return await self._respond_in_thread(request)

    def _respond(self, request: HttpRequest) -> HttpResponseBase:
        # Django does this on a signal, which is not sent in this thread.
        close_old_connections()
        return self.get_response(request)


def _too_large(request: HttpRequest) -> HttpResponse:
    with translation.override(translation.get_language_from_request(request)):
        if is_api(request):
            return refuse(too_large())
        return HttpResponse(too_large().message, status=413, content_type="text/plain; charset=utf-8")
