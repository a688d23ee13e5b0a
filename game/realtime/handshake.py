"""What a socket's first request says about its sender."""

from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from importlib import import_module
from typing import Any, cast
from urllib.parse import urlsplit
from uuid import UUID, uuid4

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.models import AnonymousUser, User
from django.http import HttpRequest, parse_cookie
from django.http.request import split_domain_port, validate_host
from django.utils import translation
from django.utils.functional import SimpleLazyObject

from accounts.identity.visitors import Visitor, client_address, read_guest
from accounts.models import Player
from core.limits import ClientAddress
from game import refusals


@dataclass
class _Guest(Visitor):
    """Looked up already, together with the others who came at the same moment."""

    stored: Player | None = None

    def guest(self) -> Player | None:
        return self.stored


@dataclass(frozen=True, slots=True)
class Handshake:
    origin: str
    host: str
    address: str
    guest_id: UUID | None
    session_key: str | None
    language: str

    @classmethod
    def read(cls, scope: Mapping[str, Any]) -> "Handshake":
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        request = HttpRequest()
        request.COOKIES = parse_cookie(headers.get("cookie", ""))
        request.META["HTTP_ACCEPT_LANGUAGE"] = headers.get("accept-language", "")
        return cls(
            origin=headers.get("origin", ""),
            host=headers.get("host", ""),
            address=(scope.get("client") or [""])[0],
            guest_id=read_guest(request.COOKIES),
            session_key=request.COOKIES.get(settings.SESSION_COOKIE_NAME),
            language=translation.get_language_from_request(request),
        )

    @property
    def is_from_this_site(self) -> bool:
        """The port counts too: cookies are shared between ports, so a host name alone proves too little."""
        if settings.PUBLIC_ORIGIN and self.origin == settings.PUBLIC_ORIGIN:
            return True
        try:
            same_host = urlsplit(self.origin).netloc.lower() == self.host.lower()
        except ValueError:
            return False
        return same_host and validate_host(split_domain_port(self.host)[0], settings.ALLOWED_HOSTS)

    @property
    def has_cookie(self) -> bool:
        return self.session_key is not None or self.guest_id is not None

    @property
    def browser(self) -> str:
        """What limits know it by, before the database is asked. For a guest, it is their player's id."""
        if self.guest_id:
            return self.guest_id.hex
        return sha256(ascii(self.session_key).encode()).hexdigest() if self.has_cookie else ""

    @property
    def client(self) -> ClientAddress:
        return client_address(self.address, self.browser, self.guest_id, cast(User, SimpleLazyObject(self._user)))

    def visitor(self, guests: Mapping[UUID, Player]) -> Visitor:
        """Reads the database for someone who is signed in. `guests` has the sender's guest, if that is stored."""
        if (user := self._user()).is_authenticated:
            return Visitor(self.guest_id or uuid4(), user, self.address)
        if self.guest_id is None:
            raise refusals.no_player()
        return _Guest(self.guest_id, user, self.address, stored=guests.get(self.guest_id))

    def _user(self) -> User | AnonymousUser:
        if not self.session_key:
            return AnonymousUser()
        request = HttpRequest()
        request.session = import_module(settings.SESSION_ENGINE).SessionStore(self.session_key)
        return auth.get_user(request)
