"""Players whose reminders fall due in the same minute, and whose push service is on loopback."""

import secrets
from base64 import urlsafe_b64encode
from datetime import timedelta

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils import timezone

from accounts.models import Player, Receiver
from leaderboard.models import DailyReminder


def seed(count: int, port: int) -> None:
    point = (
        ec.generate_private_key(ec.SECP256R1()).public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    )
    keys = {"p256dh": urlsafe_b64encode(point).decode(), "auth": urlsafe_b64encode(secrets.token_bytes(16)).decode()}
    players = Player.objects.bulk_create((Player(remind_at="08:00") for _ in range(count)), batch_size=1000)
    facts = {"keys": keys, "origin": "https://words.example", "language": "en"}
    Receiver.objects.bulk_create(
        (Receiver(player=each, address=f"http://127.0.0.1:{port}/{each.id}", **facts) for each in players),
        batch_size=1000,
    )
    due_at = timezone.now() + timedelta(seconds=1)
    DailyReminder.objects.bulk_create(DailyReminder(player=each, due_at=due_at) for each in players)
