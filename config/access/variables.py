"""Reading who may get in from the environment."""

from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from config import environment as env

# In the callback's address, which is registered with the provider.
PROVIDER_ID = "sso"


def choice(name: str, default: str, *choices: str) -> str:
    return env.read(name, default, lambda word: choices[choices.index(word.lower())], " or ".join(choices))


def identity_providers() -> list[dict[str, Any]]:
    """None or one, as allauth wants it."""
    expected = "an https address, such as https://login.example.org/realms/school"
    issuer = env.read("WORDRACE_OIDC_ISSUER", "", _issuer, expected)
    client_id, secret = env.text("WORDRACE_OIDC_CLIENT_ID"), env.text("WORDRACE_OIDC_SECRET")
    if not any([issuer, client_id, secret]):
        return []
    if not all([issuer, client_id, secret]):
        raise ImproperlyConfigured(
            "WORDRACE_OIDC_ISSUER, WORDRACE_OIDC_CLIENT_ID and WORDRACE_OIDC_SECRET must be set together."
        )
    options = {"server_url": issuer, "oauth_pkce_enabled": True}
    return [{"provider_id": PROVIDER_ID, "client_id": client_id, "secret": secret, "settings": options}]


def _issuer(url: str) -> str:
    """The provider's answers are believed because they come over TLS."""
    parts = urlsplit(url)
    on_this_machine = parts.scheme == "http" and parts.hostname in ("localhost", "127.0.0.1", "::1")
    if not (parts.hostname and (parts.scheme == "https" or on_this_machine)):
        raise ValueError
    return url.removesuffix("/.well-known/openid-configuration").rstrip("/")
