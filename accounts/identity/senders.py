from typing import Self
from uuid import UUID

from django.contrib.auth.models import AnonymousUser, User
from django.db.models import QuerySet

from accounts.models import Player


class Sender(str):
    """An address that knows who is behind it, so that whatever is limited by address can tell neighbours apart."""

    # Empty for one that sent no cookie.
    browser: str
    _guest_id: UUID | None
    _user: User | AnonymousUser

    @classmethod
    def at(cls, address: str, browser: str, guest_id: UUID | None, user: User | AnonymousUser) -> Self:
        """`user` may be lazy: only `players` looks at it."""
        sender = cls(address)
        sender.browser, sender._guest_id, sender._user = browser, guest_id, user
        return sender

    def players(self) -> QuerySet[Player]:
        """Their player, or none if that is not stored."""
        if isinstance(self._user, AnonymousUser):
            return Player.objects.filter(id__in=[self._guest_id])
        return Player.objects.filter(user=self._user.pk)
