"""Reading the environment. A wrong value raises ImproperlyConfigured with one line that says how to mend it.

No message repeats a URL, which may hold a password.
"""

import json
import os
import re
import secrets
import tempfile
from collections.abc import Callable
from ipaddress import IPv4Network, ip_network
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from environ import Env
from filelock import FileLock
from platformdirs import user_data_path

Value = TypeVar("Value")

# How `serve` hands the database's earlier keys to its workers. A host never sets it.
EARLIER_KEYS = "_WORDRACE_EARLIER_KEYS"


class Limit(NamedTuple):
    most: int
    seconds: int


def read(name: str, default: Value, parse: Callable[[str], Value], expected: str) -> Value:
    """An empty variable counts as unset, which is how Compose passes on one that was not given."""
    text = os.environ.get(name, "").strip()
    try:
        return parse(text) if text else default
    except (ValueError, ImproperlyConfigured):
        raise ImproperlyConfigured(f"{name} must be {expected}.") from None


def text(name: str, default: str = "") -> str:
    return read(name, default, str, "text")


def number(name: str, default: int) -> int:
    return read(name, default, _positive, f"a whole number above 0, such as {default}")


def count(name: str, default: int) -> int:
    return read(name, default, lambda digits: 0 if digits == "0" else _positive(digits), "a whole number, or 0")


def switch(name: str) -> bool:
    return read(name, True, lambda word: bool(["off", "on"].index(word.lower())), "on or off")


def some_of(name: str, known: list[str]) -> list[str]:
    def parse(listed: str) -> list[str]:
        chosen = list(dict.fromkeys(listed.lower().replace(",", " ").split()))
        if not set(chosen) <= set(known):
            raise ValueError
        return chosen

    return read(name, [], parse, f"some of these, with commas between them: {','.join(dict.fromkeys(known))}")


def limits(**defaults: Limit) -> dict[str, Limit]:
    def parse(rate: str) -> Limit:
        most, seconds = rate.split("/")
        return Limit(_positive(most), _positive(seconds))

    return {
        name: read(f"WORDRACE_LIMIT_{name.upper()}", usual, parse, f"uses/seconds, such as {usual[0]}/{usual[1]}")
        for name, usual in defaults.items()
    }


def passphrase() -> str:
    """Here an empty value is a mistake: a shell or Compose has read `$ecret` as a variable, and would open the site."""
    name = "WORDRACE_PASSPHRASE"
    if name in os.environ and not text(name):
        raise ImproperlyConfigured(
            f"{name} is set but empty. Write it in single quotes, or remove it for an open site."
        )
    return text(name)


def public_url() -> tuple[str, str]:
    """Return the origin, as a browser writes it, and the path with no slash at its end."""

    def parse(url: str) -> tuple[str, str]:
        parts = urlsplit(url.rstrip("/"))
        usual_port = {"http": 80, "https": 443}.get(parts.scheme)
        is_plain_path = re.fullmatch(r"(/[\w~-][\w.~-]*)*", parts.path, re.ASCII)
        if not (usual_port and parts.hostname and is_plain_path) or any([parts.query, parts.fragment, parts.username]):
            raise ValueError
        port = "" if parts.port in (None, usual_port) else f":{parts.port}"
        return f"{parts.scheme}://{bracketed(parts.hostname.encode('idna').decode())}{port}", parts.path

    expected = "an address such as https://words.example.org or https://example.org/words"
    return read("WORDRACE_PUBLIC_URL", ("", ""), parse, expected)


def bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def outbound_hosts() -> list[str] | None:
    """Return the host's own additions, each `host` or `host:port`, or None where all calls are turned off."""

    def parse(listed: str) -> list[str] | None:
        hosts = listed.lower().replace(",", " ").split()
        if not all(re.fullmatch(r"([\w.-]+|\[[0-9a-f:]+\])(:\d{1,5})?", each, re.ASCII) for each in hosts):
            raise ValueError
        return None if hosts == ["none"] else hosts

    return read(
        "WORDRACE_OUTBOUND_HOSTS",
        parse(""),
        parse,
        "hosts with commas between them, such as chat.example.org:8065, or none",
    )


def trusted_proxies() -> list[str]:
    """Each IPv4 one also as a server that listens on `::` sees it."""

    def parse(listed: str) -> list[str]:
        networks = [] if listed.lower() == "none" else [ip_network(each.strip()) for each in listed.split(",")]
        return [*map(str, networks), *(_mapped(each) for each in networks if isinstance(each, IPv4Network))]

    return read(
        "WORDRACE_TRUSTED_PROXIES",
        parse("127.0.0.1,::1"),
        parse,
        "addresses or networks with commas between them, such as 127.0.0.1,10.0.0.0/24, or none",
    )


def postgres() -> dict[str, Any]:
    def parse(url: str) -> dict[str, Any]:
        database: dict[str, Any] = Env.db_url_config(_with_scheme(url, "postgres", "postgresql"))
        if not database.get("NAME"):
            raise ValueError
        return database

    return read("DATABASE_URL", {}, parse, "a URL such as postgres://user:password@host:5432/wordrace")


def redis_url() -> str:
    return read(
        "REDIS_URL", "", lambda url: _with_scheme(url, "redis", "rediss", "unix"), "a URL such as redis://host:6379/0"
    )


def mail() -> dict[str, Any]:
    def parse(url: str) -> dict[str, Any]:
        mailer: dict[str, Any] = Env.email_url_config(url)
        # Nothing speaks STARTTLS on 465.
        if mailer.get("EMAIL_USE_TLS") and (urlsplit(url).scheme == "smtps" or mailer["EMAIL_PORT"] == 465):
            mailer["EMAIL_BACKEND"] = "config.mail.EncryptedBackend"
        return mailer

    return read("EMAIL_URL", {}, parse, "a URL such as smtp+tls://user:password@host:587")


def data_folder() -> Path:
    folder = Path(text("WORDRACE_DATA_DIR") or user_data_path("wordrace")).expanduser().resolve()
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder} ({error.strerror}). Set WORDRACE_DATA_DIR to another."
        ) from None
    return folder


def secret_key(data_dir: Path) -> tuple[str, bool]:
    """Return the key that is set or stored, and whether it was made just now."""
    if given := text("SECRET_KEY"):
        return given, False
    path = secret_key_file(data_dir)
    try:
        with FileLock(data_dir / "secret-key.lock"):
            if is_new := not (path.exists() and path.stat().st_size):
                store_secret_key(data_dir, new_secret_key())
            return path.read_text(encoding="utf-8").strip(), is_new
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot use {path} ({error.strerror}). Check who owns it.") from None


def secret_key_file(data_dir: Path) -> Path:
    return data_dir / "secret-key"


def new_secret_key() -> str:
    return secrets.token_urlsafe(50)


def store_secret_key(data_dir: Path, key: str) -> None:
    draft = data_dir / "secret-key.new"
    draft.touch(mode=0o600)
    draft.write_text(key, encoding="utf-8")
    draft.replace(secret_key_file(data_dir))


def earlier_keys() -> list[str]:
    return list(json.loads(text(EARLIER_KEYS, "[]")))


def _mapped(network: IPv4Network) -> str:
    return f"::ffff:{network.network_address}/{96 + network.prefixlen}"


def _positive(digits: str) -> int:
    if int(digits) < 1:
        raise ValueError
    return int(digits)


def _with_scheme(url: str, *schemes: str) -> str:
    parts = urlsplit(url)
    # Reading the port is what checks it.
    if parts.scheme not in schemes or parts.port == 0 or "://" not in url:
        raise ValueError
    return url


# In the callback's address, which is registered with the provider.
PROVIDER_ID = "sso"


def choice(name: str, default: str, *choices: str) -> str:
    return read(name, default, lambda word: choices[choices.index(word.lower())], " or ".join(choices))


def identity_providers() -> list[dict[str, Any]]:
    """None or one, as allauth wants it."""
    expected = "an https address, such as https://login.example.org/realms/school"
    issuer = read("WORDRACE_OIDC_ISSUER", "", _issuer, expected)
    client_id, secret = text("WORDRACE_OIDC_CLIENT_ID"), text("WORDRACE_OIDC_SECRET")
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
