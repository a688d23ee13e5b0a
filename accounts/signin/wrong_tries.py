"""Limits on guessing a secret. They are counted in the database, so they hold across processes and restarts."""

from collections import Counter
from collections.abc import Callable
from datetime import timedelta
from typing import TypeVar

from django.conf import settings
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import WrongTry
from core.limits import Quota
from core.refusals import too_many

Verdict = TypeVar("Verdict")


def attempt(quotas: list[Quota], judge: Callable[[], Verdict]) -> Verdict:
    """What `judge` says. A false verdict counts against every quota, and once one is used up nothing is judged.

    Call it outside any transaction: a try is stored before it is judged, so that tries made at once see each other.
    """
    if not settings.RATE_LIMITS:
        return judge()
    by_digest = {_digest(quota): quota for quota in quotas}
    if _room_left(by_digest) <= 0:
        raise too_many()
    forget_old_tries()
    now = timezone.now()
    rows = [WrongTry(quota=key, expires_at=now + timedelta(seconds=each.seconds)) for key, each in by_digest.items()]
    this_try = WrongTry.objects.filter(id__in=[row.id for row in WrongTry.objects.bulk_create(rows)])
    is_wrong = False
    try:
        if _room_left(by_digest) < 0:
            raise too_many()
        verdict = judge()
        is_wrong = not verdict
    finally:
        if not is_wrong:
            this_try.delete()
    return verdict


def forgive(quota: Quota) -> None:
    WrongTry.objects.filter(quota=_digest(quota)).delete()


def forget_old_tries() -> None:
    if (old := WrongTry.objects.filter(expires_at__lte=timezone.now())).exists():
        old.delete()


def _room_left(by_digest: dict[str, Quota]) -> int:
    counting = WrongTry.objects.filter(quota__in=by_digest, expires_at__gt=timezone.now())
    used = Counter(counting.values_list("quota", flat=True))
    return min(quota.most - used[digest] for digest, quota in by_digest.items())


def _digest(quota: Quota) -> str:
    """Keyed, because people type their password where the name belongs."""
    return salted_hmac("accounts.wrong_tries", ascii(quota.key), algorithm="sha256").hexdigest()
