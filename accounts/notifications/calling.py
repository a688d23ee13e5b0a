"""One call to one receiver. Nothing here logs an error, since that would hold the address."""

import asyncio
import time
from contextlib import suppress
from typing import Any

import msgspec
from aiohttp import ClientError, ClientSession, ClientTimeout, DummyCookieJar, TCPConnector
from django.utils.http import parse_http_date_safe

from accounts.models import Message
from accounts.notifications import hosts
from accounts.notifications.outbox import Reply
from accounts.notifications.sealing import sealed_push

TIMEOUT_SECONDS = 10
_LONGEST_RETRY_AFTER = 24 * 3600


def new_session() -> ClientSession:
    """The outbox limits the calls under way, so none waits here for another's connection."""
    return ClientSession(
        connector=TCPConnector(limit=0), timeout=ClientTimeout(TIMEOUT_SECONDS), cookie_jar=DummyCookieJar()
    )


async def call(session: ClientSession, message: Message, push_key: str) -> Reply:
    """Only the reply's status and headers are read."""
    receiver = message.receiver
    # The host may have changed the list since the address was given.
    if not hosts.service_at(receiver.address, hosts.PUSH_SERVICES if receiver.keys else hosts.CHATS):
        return Reply(403)
    request: dict[str, Any] = {
        "data": msgspec.json.encode(message.body),
        "headers": {"Content-Type": "application/json"},
    }
    if receiver.keys:
        request = sealed_push(message, push_key)
    with suppress(ClientError, asyncio.TimeoutError, OSError, ValueError):
        async with session.post(receiver.address, allow_redirects=False, **request) as response:
            return Reply(response.status, _seconds(response.headers.get("Retry-After", "")))
    return Reply()


def _seconds(retry_after: str) -> float:
    """It is a number of seconds or a date."""
    try:
        seconds = float(retry_after)
    except ValueError:
        seconds = (parse_http_date_safe(retry_after) or 0) - time.time()
    return min(_LONGEST_RETRY_AFTER, seconds) if seconds > 0 else 0
