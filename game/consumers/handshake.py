"""What a socket's first request says about its sender."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any
from urllib.parse import urlsplit
from uuid import UUID, uuid4

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, parse_cookie
from django.http.request import split_domain_port, validate_host
from django.utils import translation

from accounts.models import Player
from accounts.visitors import Visitor, read_guest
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
        if settings.PUBLIC_URL and self.origin == settings.PUBLIC_URL:
            return True
        try:
            same_host = urlsplit(self.origin).netloc.lower() == self.host.lower()
        except ValueError:
            return False
        return same_host and validate_host(split_domain_port(self.host)[0], settings.ALLOWED_HOSTS)

    @property
    def has_cookie(self) -> bool:
        return self.session_key is not None or self.guest_id is not None

    def visitor(self, guests: Mapping[UUID, Player]) -> Visitor:
        """Reads the database for someone who is signed in. `guests` has the sender's guest, if that is stored."""
        if self.session_key:
            request = HttpRequest()
            request.session = import_module(settings.SESSION_ENGINE).SessionStore(self.session_key)
            user = auth.get_user(request)
            if user.is_authenticated:
                return Visitor(self.guest_id or uuid4(), user, self.address)
        if self.guest_id is None:
            raise refusals.no_player()
        return _Guest(self.guest_id, AnonymousUser(), self.address, stored=guests.get(self.guest_id))
