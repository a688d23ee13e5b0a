"""Who may try an account's password, and how often."""

from collections.abc import Callable

from django.contrib.auth.models import User

from accounts.identity.known_browsers import token_for
from accounts.identity.visitors import VisitorRequest
from accounts.signin import wrong_tries
from accounts.signin.usernames import fold
from core import limits
from core.limits import Quota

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
