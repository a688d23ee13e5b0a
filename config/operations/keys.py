"""The database knows which secret key signed its players' cookies, and which keys did before that one."""

import json
import os
from datetime import datetime

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing
from django.core.management import CommandError
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.identity.visitors import GUEST_COOKIE_AGE
from accounts.models import Player
from config import environment
from config.models import SecretKey
from config.operations.schema import has_table

_SESSION_SALT = SessionStore().key_salt
_SESSIONS_TRIED = 50


def key_fits() -> bool | None:
    """Return whether this process has the database's key, or None if an old or empty database cannot tell."""
    stored = _stored()
    return stored.fingerprint == _fingerprint(settings.SECRET_KEY) if stored else _fits_older_database()


def check_key() -> None:
    """Refuse any key but the database's, and load the earlier ones."""
    if key_fits() is False:
        if settings.SECRET_KEY_IS_NEW:
            environment.secret_key_file(settings.DATA_DIR).unlink(missing_ok=True)
        raise CommandError(
            "This database has another secret key, and its guests would lose their games. Give SECRET_KEY and"
            " WORDRACE_DATA_DIR the values that its server has. If the key is lost, run `wordrace change_key --lost`."
        )
    settings.EARLIER_KEYS = list(_earlier_keys(_stored() or SecretKey()))
    # Workers read their settings afresh.
    os.environ[environment.EARLIER_KEYS] = json.dumps(settings.EARLIER_KEYS)


def record_key() -> None:
    """Tell a database that knows no key yet which one it has."""
    if has_table(SecretKey._meta.db_table):
        SecretKey.objects.get_or_create(defaults={"fingerprint": _fingerprint(settings.SECRET_KEY)})


@transaction.atomic
def replace_key(old: str | None, new: str, *, keep_cookies: bool = True) -> None:
    """Make `new` the database's key. `old` is None if it is lost."""
    stored = SecretKey.objects.first() or SecretKey()
    earlier = _earlier_keys(stored) | ({old: timezone.now().isoformat()} if old else {})
    stored.earlier = {key: until for key, until in earlier.items() if keep_cookies and key != new}
    stored.fingerprint = _fingerprint(new)
    stored.save()
    if not keep_cookies:
        Session.objects.all().delete()
    elif old and old != new:
        _sign_sessions_again(old, new)


def _stored() -> SecretKey | None:
    return SecretKey.objects.first() if has_table(SecretKey._meta.db_table) else None


def _fingerprint(key: str) -> str:
    return salted_hmac("fingerprint of the secret key", "", secret=key, algorithm="sha256").hexdigest()


def _earlier_keys(stored: SecretKey) -> dict[str, str]:
    """A key is of no more use once the last cookie that it signed has expired."""
    oldest = timezone.now() - GUEST_COOKIE_AGE
    return {key: until for key, until in stored.earlier.items() if datetime.fromisoformat(until) > oldest}


def _fits_older_database() -> bool | None:
    """Before databases knew their key, its only traces in them were the signatures on sessions."""
    if not has_table(Session._meta.db_table) or not has_table(Player._meta.db_table):
        return None
    if latest := Session.objects.order_by("-expire_date")[:_SESSIONS_TRIED]:
        return any(_read(session, settings.SECRET_KEY) is not None for session in latest)
    return False if settings.SECRET_KEY_IS_NEW and Player.objects.exists() else None


def _read(session: Session, key: str) -> dict[str, str] | None:
    try:
        return dict(signing.loads(session.session_data, key=key, salt=_SESSION_SALT))
    except signing.BadSignature:
        return None


def _sign_sessions_again(old: str, new: str) -> None:
    """Django's own fallback would give each session a new cookie, which a socket that reconnects first cannot set."""
    for session in list(Session.objects.all()):
        if (data := _read(session, old)) is None:
            continue
        user = User.objects.filter(pk=data.get(SESSION_KEY, 0)).first()
        if user and data.get(HASH_SESSION_KEY) == user._get_session_auth_hash(old):  # type: ignore[attr-defined]
            data[HASH_SESSION_KEY] = user._get_session_auth_hash(new)  # type: ignore[attr-defined]
        session.session_data = signing.dumps(data, key=new, salt=_SESSION_SALT, compress=True)
        session.save(update_fields=["session_data"])
