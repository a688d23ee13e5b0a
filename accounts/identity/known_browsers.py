"""The cookie by which a browser proves that it has been signed in to an account. It outlasts signing out.

It holds a token for each account: a serial, and a signature of that with the account and its password. So it names
nobody, and a new password voids the tokens of whoever knew the old one.
"""

import re

from django.conf import settings
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.identity.visitors import GUEST_COOKIE_AGE, cookie_keys

COOKIE = "known"
# A computer may be shared.
MOST_ACCOUNTS = 10
_SERIAL_LENGTH, _SIGNATURE_LENGTH = 12, 24
_TOKEN = re.compile(f"[0-9a-f]{{{_SERIAL_LENGTH + _SIGNATURE_LENGTH}}}")


def token_for(request: HttpRequest, user: User) -> str | None:
    signed = (
        each
        for each in _tokens(request)
        for key in cookie_keys()
        if constant_time_compare(each, _token(each[:_SERIAL_LENGTH], user, key))
    )
    return next(signed, None)


def vouch_for_browser(request: HttpRequest, user: User) -> None:
    """For one that has proved itself without signing in, as by a reset link."""
    vars(request)["vouched_for_by"] = user


def remember_browser(request: HttpRequest, response: HttpResponse) -> None:
    """As one of whoever is signed in on it."""
    session_key, user = request.session.session_key, vars(request).get("vouched_for_by", request.user)
    if not session_key or not isinstance(user, User):
        return
    # One session always gets the same serial, or dropping the cookie would buy more tries at the password.
    token = token_for(request, user) or _token(_signature(session_key)[:_SERIAL_LENGTH], user)
    held = _tokens(request)
    if held[:1] != [token]:
        latest = [token, *(each for each in held if each != token)][:MOST_ACCOUNTS]
        secure = settings.SESSION_COOKIE_SECURE
        response.set_cookie(COOKIE, ".".join(latest), GUEST_COOKIE_AGE, secure=secure, httponly=True, samesite="Lax")


def _tokens(request: HttpRequest) -> list[str]:
    return _TOKEN.findall(request.COOKIES.get(COOKIE, ""))[:MOST_ACCOUNTS]


def _token(serial: str, user: User, key: str | None = None) -> str:
    return serial + _signature(f"{serial} {user.pk} {user.password}", key)


def _signature(text: str, key: str | None = None) -> str:
    return salted_hmac(COOKIE, text, secret=key, algorithm="sha256").hexdigest()[:_SIGNATURE_LENGTH]
