"""What every request is held to: the size of its body, and a page's content policy."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from config.http.mounting import own_path

Handler = Callable[[HttpRequest], HttpResponse]

POLICY = "; ".join(
    [
        "default-src 'self'",
        "img-src 'self' data:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
    ]
)


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        return response

    return middleware


_TAKING_UPLOADS = ("/admin/", "/packs/", "/api/packs")


def most_bytes(path: str) -> int:
    """Return how large a request's body may be. The form around an upload gets the room of any other form."""
    takes_upload = own_path(path).startswith(_TAKING_UPLOADS)
    return int(settings.MAX_JSON_BYTES + (settings.MAX_UPLOAD_BYTES if takes_upload else 0))
