"""Limits on guessing a secret. They are counted in the database, so they hold across processes and restarts."""

from collections import Counter
from collections.abc import Callable
from datetime import timedelta
from typing import TypeVar

from django.conf import settings
from django.contrib.auth.models import User
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.identity.known_browsers import token_for
from accounts.identity.visitors import VisitorRequest
from accounts.models import WrongTry
from accounts.signin import wrong_tries
from accounts.signin.usernames import fold
from core import limits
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


# As tries and seconds. An account's is for all its unknown browsers together, and again for each known one.
WRONG_FOR_ACCOUNT = (5, 300)
WRONG_FROM_ADDRESS = (200, 60)
# Right ones too, because each costs a slow hash.
ALL_FROM_ADDRESS = (300, 60)
ALL_FROM_KNOWN_BROWSERS = (30, 60)


def try_password(request: VisitorRequest, username: str, authenticate: Callable[[], User | None]) -> User | None:
    """What others have got wrong, under this name or at this address, never stops a browser that the account knows."""
    named = list(User.objects.filter(username__iexact=username))
    if len(named) == 1 and (token := token_for(request, named[0])):
        wrong = [Quota(f"passwords:known:{token}", *WRONG_FOR_ACCOUNT)]
        hashes = limits.quotas_of("known_sign_ins", named[0].pk, *ALL_FROM_KNOWN_BROWSERS)
    else:
        address = request.visitor.address
        wrong = [_quota_of_name(username), *limits.quotas_of("passwords", address, *WRONG_FROM_ADDRESS)]
        hashes = limits.quotas_of("sign_ins", address, *ALL_FROM_ADDRESS)

    def judge() -> User | None:
        limits.spend_from(hashes)
        return authenticate()

    return wrong_tries.attempt(wrong, judge)


def unlock(user: User) -> None:
    wrong_tries.forgive(_quota_of_name(user.username))


def _quota_of_name(username: str) -> Quota:
    # Through capitals, because PostgreSQL compares those, and so takes a dotless i for an i.
    return Quota(f"passwords:name:{fold(username.upper())}", *WRONG_FOR_ACCOUNT)
