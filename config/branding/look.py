"""Each process's copy of the site's look. It is read by the clock, so a request never queries for it."""

import asyncio
import contextvars
import logging
from dataclasses import dataclass, field
from functools import cache

from django.templatetags.static import static
from django.urls import reverse

from config.branding import palette
from config.models import Branding
from core.database import in_database
from core.refusals import Refusal

EVERY_SECONDS = 5

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Look:
    version: str = ""
    welcome: str = ""
    contact: str = ""
    style_sheet: str = ""
    dark_surface: str = ""
    pictures: dict[str, bytes] = field(default_factory=dict)

    def style_sheet_url(self) -> str:
        return f"{reverse('site-colours')}?v={self.version}"

    def logo_url(self) -> str:
        return self._picture_url("logo", "logo.svg")

    def tab_icon_url(self) -> str:
        return f"{reverse('favicon')}?v={self.version}" if self.pictures else self.logo_url()

    def icon_url(self) -> str:
        return self._picture_url("icon", "touch-icon.png")

    def _picture_url(self, name: str, stock: str) -> str:
        if self.pictures:
            return f"{reverse('site-picture', args=[name])}?v={self.version}"
        return static(f"game/icons/{stock}")


_current = Look()


def current() -> Look:
    return _current


def refresh() -> None:
    global _current
    revision = Branding.objects.values_list("revision", flat=True).first()
    if (revision.hex if revision else "") != _current.version:
        stored = Branding.objects.first()
        _current = _look_of(stored) if stored else Look()


def _look_of(stored: Branding) -> Look:
    return Look(
        version=stored.revision.hex,
        welcome=stored.welcome,
        contact=stored.contact,
        style_sheet=stored.accent and palette.style_sheet(stored.accent),
        dark_surface=stored.accent and palette.dark_surface(stored.accent),
        pictures={"logo": bytes(stored.logo), "icon": bytes(stored.icon)} if stored.logo else {},
    )


async def keep_fresh() -> None:
    """Returns once the first reading is over, so that no page goes out in the stock look."""
    await _reader()[0].wait()


@cache
def _reader() -> tuple[asyncio.Event, asyncio.Task[None]]:
    has_read = asyncio.Event()
    return has_read, asyncio.create_task(_repeat(has_read), context=contextvars.Context())


async def _repeat(has_read: asyncio.Event) -> None:
    while True:
        try:
            await in_database(refresh)
        except Refusal:
            pass  # The last look will do while the database is away.
        except Exception:
            logger.exception("Reading the site's look failed")
        finally:
            has_read.set()
        await asyncio.sleep(EVERY_SECONDS)
