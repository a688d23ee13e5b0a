"""Against a real SMTP server on loopback, which wants a password and takes it only over TLS."""

import socket
import ssl
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.core.mail import send_mail
from django.core.mail.utils import DNS_NAME

from config import environment
from tests.support.accounts import accepted, sign_up, submit
from tests.support.players import LocalPlayer
from tests.support.services import free_port

pytestmark = pytest.mark.filterwarnings("ignore:Requiring AUTH", "ignore:Session.login_data")


@pytest.fixture
def use_url(monkeypatch, settings):
    def use(url):
        monkeypatch.setenv("EMAIL_URL", url)
        monkeypatch.setattr(DNS_NAME, "_fqdn", "localhost", raising=False)
        settings.MAIL_CONFIGURED = True
        for name, value in environment.mail().items():
            setattr(settings, name, value)

    return use


@pytest.fixture
def mail_server(tmp_path, monkeypatch, use_url):
    """Starts one and points EMAIL_URL at it. Gives the list of what it receives."""
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    received = []

    async def receive(server, session, envelope):
        received.append(envelope)
        return "250 OK"

    def authenticate(server, session, envelope, mechanism, given):
        encrypted = server.transport.get_extra_info("ssl_object") is not None
        return AuthResult(success=encrypted and tuple(given) == (b"ada", b"p@ss"), handled=False)

    def start(scheme, speaks, *, trusted=True):
        if trusted:
            monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
        tls = {"implicit TLS": {"ssl_context": context}, "STARTTLS": {"tls_context": context}, "plain": {}}[speaks]
        options = {"authenticator": authenticate, "auth_required": True, "auth_require_tls": False, **tls}
        handler, port = SimpleNamespace(handle_DATA=receive), free_port()
        server = Controller(handler, "127.0.0.1", port, server_hostname="localhost", ready_timeout=60, **options)
        server.start()
        cleanup.callback(server.stop)
        use_url(f"{scheme}://ada:p%40ss@127.0.0.1:{port}")
        return received

    with ExitStack() as cleanup:
        yield start


def ask_for_a_reset():
    sign_up(LocalPlayer(), email="ada@example.org")
    return submit(LocalPlayer(), "/accounts/password/reset/", email="ada@example.org")


@pytest.mark.parametrize(
    ("scheme", "speaks"),
    [("smtps", "implicit TLS"), ("smtp+ssl", "implicit TLS"), ("smtp+tls", "STARTTLS"), ("smtps", "STARTTLS")],
)
def test_a_password_reset_arrives(db, mail_server, scheme, speaks):
    received = mail_server(scheme, speaks)
    accepted(ask_for_a_reset())
    [mail] = received
    assert mail.rcpt_tos == ["ada@example.org"]
    assert b"/accounts/password/reset/key/" in mail.content


@pytest.mark.parametrize(
    ("speaks", "trusted", "reason"),
    [("implicit TLS", False, "certificate verify"), ("STARTTLS", False, "certificate verify"), ("plain", True, "TLS")],
)
def test_nothing_is_sent_unencrypted_or_to_a_stranger(mail_server, speaks, trusted, reason):
    mail_server("smtps", speaks, trusted=trusted)
    with pytest.raises(OSError, match=reason):
        send_mail("Hello", "there", None, ["ada@example.org"])


@pytest.mark.parametrize("scheme", ["smtps", "smtp+tls"])
def test_a_silent_server_is_given_up_on(db, use_url, settings, caplog, scheme):
    assert settings.EMAIL_TIMEOUT == 10
    settings.EMAIL_TIMEOUT = 0.1
    with socket.create_server(("127.0.0.1", 0)) as silent:
        use_url(f"{scheme}://127.0.0.1:{silent.getsockname()[1]}")
        assert ask_for_a_reset().status_code == 503
    assert "Check EMAIL_URL" in caplog.text
