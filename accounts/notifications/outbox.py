"""Stored messages. Each is written in the transaction that causes it, and a receiver gets its own in order."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple
from uuid import uuid4

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet
from django.utils import timezone

from accounts.models import Message, Receiver
from core.prepared import prepared

# Well past a call's timeout. If its process dies, another sends the message after this long.
LEASE = timedelta(minutes=1)
FIRST_WAIT_SECONDS, LONGEST_WAIT_SECONDS = 5, 900
_GONE, _BUSY = (404, 410), (408, 429)


class Reply(NamedTuple):
    # 0 where there was no answer.
    status: int = 0
    retry_after: float = 0


def enqueue(bodies: Iterable[tuple[Receiver, Any]], lifetime: timedelta) -> None:
    now = timezone.now()
    Message.objects.bulk_create(
        Message(receiver=receiver, body=body, due_at=now, stale_at=now + lifetime)
        for receiver, body in bodies
        if receiver.is_on and settings.OUTBOUND_HOSTS is not None
    )


@prepared
def _any_due(now: datetime) -> QuerySet[Message, tuple[int]]:
    return Message.objects.filter(due_at__lte=now).values_list("id")[:1]


def claim(most_posts: int, most_pushes: int) -> list[Message]:
    """Return messages that this process alone is now to send."""
    now, token = timezone.now(), uuid4()
    if not _any_due(now):
        return []
    due = Message.objects.filter(due_at__lte=now)
    due.filter(stale_at__lte=now).delete()
    first = due.exclude(Exists(Message.objects.filter(receiver=OuterRef("receiver"), id__lt=OuterRef("id"))))
    ids = first.order_by("due_at").values_list("id", flat=True)
    chosen = [*ids.filter(receiver__player=None)[:most_posts], *ids.exclude(receiver__player=None)[:most_pushes]]
    due.filter(id__in=chosen).update(due_at=now + LEASE, claim=token, tries=F("tries") + 1)
    return list(Message.objects.filter(id__in=chosen, claim=token).select_related("receiver"))


@transaction.atomic
def settle(replies: Sequence[tuple[Message, Reply]]) -> None:
    now = timezone.now()
    delivered = [message for message, reply in replies if 200 <= reply.status < 300]
    Message.objects.filter(id__in=[each.id for each in delivered]).delete()
    Receiver.objects.filter(id__in=[each.receiver_id for each in delivered]).update(delivered_at=now, problem="")
    for message, reply in replies:
        if message not in delivered:
            _note_failure(message, reply)


def pause_all() -> None:
    """For a restored database, which may be a copy of a site that is still running."""
    Message.objects.all().delete()
    Receiver.objects.update(paused=True)


def resume_all() -> int:
    return Receiver.objects.filter(paused=True).update(paused=False)


def _note_failure(message: Message, reply: Reply) -> None:
    receiver, stored = Receiver.objects.filter(id=message.receiver_id), Message.objects.filter(id=message.id)
    if reply.status in _GONE:
        Message.objects.filter(receiver=message.receiver_id).delete()
        receiver.exclude(player=None).delete()
        receiver.update(problem=Receiver.Problem.GONE)
    elif 300 <= reply.status < 500 and reply.status not in _BUSY:
        stored.delete()
        receiver.update(problem=Receiver.Problem.REFUSED)
    else:
        backoff = min(FIRST_WAIT_SECONDS * 2 ** (message.tries - 1), LONGEST_WAIT_SECONDS)
        stored.update(due_at=timezone.now() + timedelta(seconds=max(backoff, reply.retry_after)))
        receiver.update(problem=Receiver.Problem.UNREACHABLE)
