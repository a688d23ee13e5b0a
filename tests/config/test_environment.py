import re
from functools import partial

import pytest
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from config import environment
from config.environment import Limit
from tests.support.servers import ROOT

READERS = {
    "DATABASE_URL": environment.postgres,
    "REDIS_URL": environment.redis_url,
    "EMAIL_URL": environment.mail,
    "WORDRACE_PUBLIC_URL": environment.public_url,
    "WORDRACE_TRUSTED_PROXIES": environment.trusted_proxies,
    "WORDRACE_RATE_LIMITS": partial(environment.switch, "WORDRACE_RATE_LIMITS"),
    "WORDRACE_MAX_SOCKETS": partial(environment.number, "WORDRACE_MAX_SOCKETS", 1000),
    "WORDRACE_KEEP_BACKUPS": partial(environment.count, "WORDRACE_KEEP_BACKUPS", 7),
    "WORDRACE_LIMIT_ROOMS": lambda: environment.limits(rooms=Limit(300, 3600))["rooms"],
}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("DATABASE_URL", "mysql://ada:hunter2@db/wordrace"),
        ("DATABASE_URL", "postgres://ada:hunter2@db:port/wordrace"),
        ("DATABASE_URL", "postgres://ada:hunter2@db"),
        ("DATABASE_URL", "postgres://ada:hunter2@[db/wordrace"),
        ("REDIS_URL", "localhost:6379"),
        ("REDIS_URL", "redis://:hunter2@redis:99999"),
        ("EMAIL_URL", "pigeon://ada:hunter2@mail"),
        ("WORDRACE_PUBLIC_URL", "words.example.org"),
        ("WORDRACE_PUBLIC_URL", "https://example.org/words?x=1"),
        ("WORDRACE_PUBLIC_URL", "https://example.org/../words"),
        ("WORDRACE_KEEP_BACKUPS", "-1"),
        ("WORDRACE_PUBLIC_URL", "https://"),
        ("WORDRACE_TRUSTED_PROXIES", "*"),
        ("WORDRACE_RATE_LIMITS", "perhaps"),
        ("WORDRACE_MAX_SOCKETS", "0"),
        ("WORDRACE_LIMIT_ROOMS", "300"),
        ("WORDRACE_LIMIT_ROOMS", "300/hour"),
    ],
)
def test_a_wrong_value_is_named_and_not_repeated(monkeypatch, name, text):
    monkeypatch.setenv(name, text)
    with pytest.raises(ImproperlyConfigured, match=f"^{name} must be") as raised:
        READERS[name]()
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("WORDRACE_PUBLIC_URL", "HTTPS://Words.Example.org:443/", ("https://words.example.org", "")),
        ("WORDRACE_PUBLIC_URL", "https://example.org/fun/words/", ("https://example.org", "/fun/words")),
        ("WORDRACE_KEEP_BACKUPS", "0", 0),
        ("WORDRACE_TRUSTED_PROXIES", "none", []),
        ("WORDRACE_TRUSTED_PROXIES", "", ["127.0.0.1/32", "::1/128", "::ffff:127.0.0.1/128"]),
        ("WORDRACE_PUBLIC_URL", "http://[::1]:8000", ("http://[::1]:8000", "")),
        ("WORDRACE_PUBLIC_URL", "https://slová.example", ("https://xn--slov-8na.example", "")),
        ("WORDRACE_TRUSTED_PROXIES", "::1, 10.0.0.0/24", ["::1/128", "10.0.0.0/24", "::ffff:10.0.0.0/120"]),
        ("WORDRACE_RATE_LIMITS", "OFF", False),
        ("WORDRACE_RATE_LIMITS", "", True),
        ("WORDRACE_LIMIT_ROOMS", "5/60", Limit(5, 60)),
    ],
)
def test_values_are_read(monkeypatch, name, text, value):
    monkeypatch.setenv(name, text)
    assert READERS[name]() == value


def test_a_passphrase_that_is_set_and_empty_stops_the_start(monkeypatch):
    monkeypatch.setenv("WORDRACE_PASSPHRASE", "")
    with pytest.raises(ImproperlyConfigured, match="set but empty"):
        environment.passphrase()


def test_the_secret_key_is_made_once_and_is_private(tmp_path, monkeypatch):
    monkeypatch.delenv("SECRET_KEY", raising=False)
    key, is_new = environment.secret_key(tmp_path)
    assert (is_new, environment.secret_key(tmp_path)) == (True, (key, False))
    assert (tmp_path / "secret-key").stat().st_mode & 0o077 == 0


def test_the_manual_has_every_variable_and_the_real_rates():
    manual = (ROOT / "docs/hosting.md").read_text()
    source = (ROOT / "config/settings.py").read_text() + (ROOT / "config/environment.py").read_text()
    assert [name for name in re.findall(r'"(WORDRACE_\w+)"', source) if f"`{name}`" not in manual] == []
    for name, limit in settings.LIMITS.items():
        assert f"`WORDRACE_LIMIT_{name.upper()}` | `{limit.most}/{limit.seconds}`" in manual
