from typing import Annotated
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest
from ninja import Schema
from pydantic import BaseModel, ConfigDict, Field

from core.refusals import not_found


class Body(BaseModel):
    """A JSON request body. Strict, so that `true` is no row and `"yes"` is no switch."""

    model_config = ConfigDict(strict=True)


class RefusalOut(Schema):
    code: str
    message: str


TimeOfDay = Annotated[str, Field(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$", examples=["19:00"])]
REFUSALS = frozenset({403, 404, 413, 422, 429, 503})


def origin_of(request: HttpRequest) -> str:
    return str(settings.PUBLIC_ORIGIN or f"{request.scheme}://{request.get_host()}")


def read_id(text: str) -> UUID:
    """A malformed id names nothing, just as an unknown one does."""
    try:
        return UUID(text)
    except ValueError:
        raise not_found() from None
