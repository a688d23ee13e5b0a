"""Real proxies on loopback, with the repository's own files."""

import os
import subprocess
from contextlib import contextmanager

from tests.support.servers import ROOT
from tests.support.services import free_port, listening, program
from tests.support.waiting import DEADLINE, wait_for

# Keeps Caddy on loopback, and its certificate out of this machine's trust store.
_PRIVATE_CADDY = "{\n admin off\n skip_install_trust\n auto_https disable_redirects\n default_bind 127.0.0.1\n"
_NGINX = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server {{ listen 127.0.0.1:{port}; {location} }}
}}
"""


@contextmanager
def process(command, environment, log):
    with log.open("w") as output:
        started = subprocess.Popen(command, env=environment, cwd=log.parent, stdout=output, stderr=output)
    try:
        yield started
    finally:
        started.terminate()
        started.wait(DEADLINE)


@contextmanager
def caddy(folder, port, environment, command=("caddy", "run")):
    """Gives its log. It serves HTTPS on `port`."""
    (folder / "Caddyfile").write_text((ROOT / "Caddyfile").read_text().replace("{\n", _PRIVATE_CADDY, 1))
    ports = {"WORDRACE_HTTPS_PORT": str(port), "WORDRACE_HTTP_PORT": str(free_port())}
    program("caddy")
    with process(
        command, environment | ports | {"HOME": str(folder), "PATH": os.environ["PATH"]}, folder / "caddy.log"
    ):
        wait_for(lambda: listening(port), "Caddy")
        yield folder / "caddy.log"


@contextmanager
def nginx(server, port, path="/", without=()):
    """`without` names directives or headers that a host has left out."""
    lines = (ROOT / "nginx.conf").read_text().splitlines(keepends=True)
    location = "".join(line for line in lines if not any(word in line for word in without))
    location = location.replace("127.0.0.1:8000", f"127.0.0.1:{server.port}").replace(
        "location / ", f"location {path} "
    )
    config = server.data_dir / f"nginx-{port}.conf"
    config.write_text(_NGINX.format(port=port, location=location))
    with process(
        [program("nginx"), "-p", server.data_dir, "-c", config, "-e", "stderr"], {}, config.with_suffix(".log")
    ):
        wait_for(lambda: listening(port), "nginx")
        yield f"http://127.0.0.1:{port}{path.rstrip('/')}"
