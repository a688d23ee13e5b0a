"""The parts of libraries that Wordrace uses and that they do not promise to keep. pyproject.toml bounds each one."""

import inspect
import pkgutil
import re
import tomllib

import pytest

from tests.support.servers import ROOT

SOCKET = "uvicorn.protocols.websockets.websockets_sansio_impl:WebSocketsSansIOProtocol"
STORAGE = "servestatic.storage:CompressedManifestStaticFilesStorage"
ADAPTER = "allauth.account.adapter:DefaultAccountAdapter"

# The file that needs a part, the part, and what its source must say. An override is no use once nothing calls it.
PARTS = [
    ("config/server/uvicorn_socket.py", f"{SOCKET}.__init__", "self.conn = ServerProtocol("),
    ("config/server/uvicorn_socket.py", f"{SOCKET}.__init__", "self.writable = asyncio.Event()"),
    ("config/server/uvicorn_socket.py", f"{SOCKET}.connection_made", "self.transport = transport"),
    ("config/server/uvicorn_socket.py", f"{SOCKET}.connection_lost", "self.disconnected = True"),
    ("config/server/uvicorn_socket.py", f"{SOCKET}.pause_writing", "self.writable.clear()"),
    ("config/server/uvicorn_socket.py", f"{SOCKET}.resume_writing", "self.writable.set()"),
    ("config/server/uvicorn_socket.py", f"{SOCKET}.send", "async def send(self, message"),
    ("config/server/uvicorn_socket.py", f"{SOCKET}.send_keepalive_ping", "self.keepalive_timeout"),
    ("config/management/commands/serve.py", "uvicorn.supervisors:Multiprocess.__init__", "config: Config, sockets:"),
    (
        "config/server/application.py",
        "uvicorn.middleware.proxy_headers:ProxyHeadersMiddleware.__init__",
        "trusted_hosts",
    ),
    ("config/server/stalls.py", "daphne.server:Server.create_application", "send=partial(self.handle_reply, protocol)"),
    (
        "config/server/stalls.py",
        "daphne.ws_protocol:WebSocketProtocol.applicationCreateWorked",
        "self.application_queue =",
    ),
    ("config/server/static_files.py", f"{STORAGE}.post_process_with_compression", "self.keep_only_hashed_files"),
    ("accounts/signin/adapter.py", f"{ADAPTER}.reauthenticate", "self.authenticate(context.request, **credentials)"),
    ("accounts/signin/credential_forms.py", "allauth.account.forms:ChangePasswordForm", "password2 ="),
    ("accounts/signin/credential_forms.py", "allauth.account.forms:ResetPasswordKeyForm", "password2 ="),
    ("accounts/signin/forms.py", "allauth.account.forms:BaseSignupForm", "self.validate_unique_email("),
]


@pytest.mark.parametrize(("user", "part", "code"), PARTS, ids=[part.partition(":")[2] for _, part, _ in PARTS])
def test_a_private_part_is_where_we_reach_for_it(user, part, code):
    try:
        source = inspect.getsource(pkgutil.resolve_name(part))
    except (ImportError, AttributeError):
        pytest.fail(f"{user} needs {part}, which has moved")
    assert code in " ".join(source.split()), f"{user} needs `{code}` in {part}"


def test_the_storage_has_the_patterns_that_we_borrow():
    storage = pkgutil.resolve_name(STORAGE)
    files, (url, css_import, *_) = storage.patterns[0]
    assert (files, "url" in str(url), "@import" in str(css_import)) == ("*.css", True, True)
    assert "import" in str(storage._js_module_import_aggregation_patterns[1])


@pytest.mark.parametrize("library", ["daphne", "django-allauth", "servestatic", "uvicorn"])
def test_its_library_is_held_to_a_minor_version(library):
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    assert any(re.fullmatch(rf"{library}(\[\w+\])?>=[\d.]+,<\d+\.\d+", each) for each in dependencies)
