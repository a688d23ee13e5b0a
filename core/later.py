"""A response whose body the event loop fills in, so that a crowd's requests can share a batch and hold no thread."""

from collections.abc import Awaitable, Callable
from typing import Any

from django.http import HttpRequest, JsonResponse

# In the scope of a request whose handler will await `Later.fill`.
FILLS_LATER = "wordrace.fills_later"


class Later(JsonResponse):
    def __init__(self, body: Callable[[], Awaitable[dict[str, Any]]]) -> None:
        super().__init__({})
        self._body = body

    async def fill(self) -> None:
        self.content = JsonResponse(await self._body()).content
        self["Content-Length"] = len(self.content)


def may_answer_later(request: HttpRequest) -> bool:
    """With `once`, the body is stored on the way out."""
    return FILLS_LATER in getattr(request, "scope", ()) and "once" not in request.GET
