"""Web Push's keys and encryption. The libraries are slow to load, so others import this only when they need it."""

import time
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

import msgspec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode
from py_vapid import Vapid
from pywebpush import WebPusher, WebPushException

from accounts.models import Message

_HOUR = 3600
_ENCODING = "aes128gcm"


def new_key() -> str:
    vapid = Vapid()
    vapid.generate_keys()
    return str(vapid.private_pem().decode())


def public_key(pem: str) -> str:
    point = Vapid.from_pem(pem.encode()).public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_base64_encode(point)


def are_usable(keys: dict[str, str]) -> bool:
    try:
        return bool(_encrypted(b"{}", keys))
    except (WebPushException, ValueError):
        return False


def sealed_push(message: Message, pem: str) -> dict[str, Any]:
    """Return the request's `data` and `headers`. The push service keeps it for as long as the outbox would have."""
    receiver = message.receiver
    address, lifetime = urlsplit(receiver.address), (message.stale_at - timezone.now()).total_seconds()
    signature = _signature(
        pem, f"{address.scheme}://{address.netloc}", _subject(receiver.link("")), time.time() // _HOUR
    )
    return {
        "data": _encrypted(msgspec.json.encode(message.body), receiver.keys),
        "headers": {"TTL": str(max(1, int(lifetime))), "Content-Encoding": _ENCODING, **signature},
    }


def _encrypted(data: bytes, keys: Any) -> bytes:
    return bytes(WebPusher({"endpoint": "", "keys": keys}).encode(data, _ENCODING)["body"])


@lru_cache(maxsize=64)
def _signature(pem: str, audience: str, subject: str, hour: float) -> dict[str, str]:
    """Apple asks that it be renewed no more than once an hour."""
    return dict(Vapid.from_pem(pem.encode()).sign({"aud": audience, "sub": subject, "exp": int(hour + 12) * _HOUR}))


def _subject(origin: str) -> str:
    """Apple refuses one that names no public host, such as localhost."""
    host = urlsplit(origin).hostname or ""
    is_public = "." in host and host[-1].isalpha() and not host.endswith((".localhost", ".local"))
    return f"https://{host}" if is_public else "mailto:wordrace@example.org"
