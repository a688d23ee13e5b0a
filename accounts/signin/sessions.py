"""Django's sessions, of which those that began at the sign-on provider lapse unless it vouches for them again."""

import time
from datetime import timedelta
from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session

VOUCHED_FOR = timedelta(days=7)
VOUCHED_AT = "provider_confirmed_at"
# A lapsed session holds its user's id here, where it signs nobody in, until the provider has been asked.
LAPSED_USER = "lapsed_user"


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        """Pages, the API and sockets all read a session through this."""
        data = super().load()
        if SESSION_KEY in data and (left := seconds_left(data)) is not None and left <= 0:
            data[LAPSED_USER] = data.pop(SESSION_KEY)
        return data


def holder_of(session: Any) -> str | None:
    """Return the id of the user whose session this is, even if it has lapsed."""
    return session.get(SESSION_KEY) or session.get(LAPSED_USER) or None


def seconds_left(session: Any) -> float | None:
    """Return None for a session that does not depend on the provider."""
    vouched_at = session.get(VOUCHED_AT)
    return None if vouched_at is None else float(vouched_at + VOUCHED_FOR.total_seconds() - time.time())


def delete_sessions_of(user_id: int) -> None:
    """A session holds the name that it was signed in with. Nothing but its signed data says whose it is."""
    store = SessionStore()
    stored = Session.objects.values_list("session_key", "session_data").iterator()
    theirs = [key for key, data in stored if holder_of(store.decode(data)) == str(user_id)]
    Session.objects.filter(session_key__in=theirs).delete()
