import gc
import os
import socket
import sys
import tempfile
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

import django
import uvicorn
from django.apps import apps
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection
from django.urls import get_resolver
from uvicorn.supervisors import Multiprocess

from config.environment import bracketed
from config.operations import checks
from config.server.network import EVERY_INTERFACE, hosts_to_allow, lan_addresses
from config.server.sockets import UvicornSocket
from config.server.static_files import collected
from config.server.stopping import end_normally_on_signals

BACKLOG = 4096


class Command(BaseCommand):
    help = "Migrates, loads the word lists if they are new, and serves the game."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets others on the network join.")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=1, help="Processes on this port. Several need REDIS_URL.")

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        # Workers import this module before Django is set up, so it cannot import models at its top.
        from config.operations.serving import marked_as_serving

        if workers < 1:
            raise CommandError("--workers must be at least 1.")
        if workers > 1 and not settings.REDIS_URL:
            raise CommandError("Several workers need REDIS_URL: without Redis, one cannot tell another about a guess.")
        for problem in checks.every_game_has_words():
            raise CommandError(problem.msg)
        with _listen(host, port) as listener, marked_as_serving():
            # Inherited by each connection. uvloop sets it anyway, but Python's own loop would not.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            call_command("migrate", interactive=False, verbosity=0)
            for warning in checks.connections_suffice(workers):
                self.stderr.write(warning.msg)
            _allow(hosts_to_allow(host))
            _raise_open_files_limit()
            end_normally_on_signals()
            if workers == 1:
                config = configuration()
                config.load()
                self._announce(host, listener.getsockname()[1])
                with suppress(KeyboardInterrupt):
                    uvicorn.Server(config).run(sockets=[listener])
                return
            with collected():
                self._announce(host, listener.getsockname()[1])
            with tempfile.TemporaryDirectory(prefix="wordrace-metrics-") as folder:
                os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
                Multiprocess(configuration(workers=workers), [listener]).run()

    def _announce(self, host: str, port: int) -> None:
        from config.access.first_admin import invitation_path

        shared = host in EVERY_INTERFACE
        local = f"http://{'127.0.0.1' if shared else bracketed(host)}:{port}/"
        if settings.PUBLIC_ORIGIN:
            public = f"{settings.PUBLIC_ORIGIN}{settings.PATH_PREFIX}/"
            self.stdout.write(f"Wordrace is at {public} and listens on {bracketed(host)}:{port}")
        else:
            self.stdout.write(f"Wordrace is at {local}")
            for address in lan_addresses() if shared else []:
                self.stdout.write(f"Friends on your network can join at http://{address}:{port}/")
        if path := invitation_path():
            link = (settings.PUBLIC_ORIGIN or local.rstrip("/")) + path
            self.stdout.write(f"There's no admin yet. To become one, open {link}")
        self.stdout.flush()
        # This thread needs it no more.
        connection.close()


def ready_application() -> Any:
    """With its pages imported, so that the first player does not wait for that."""
    if not apps.ready:
        django.setup(set_prefix=False)
    from config.server.application import application

    get_resolver().reverse_dict  # noqa: B018
    # All that exists now lives for ever. Collections need not pause a race to look at it.
    gc.collect()
    gc.freeze()
    # Young collections come often, which keeps each short. A full one walks every socket, for about a second
    # at ten thousand, so it should be rare.
    gc.set_threshold(700, 3, 400)
    # A guess needs the interpreter several times, and would wait five milliseconds each time for a thread that has it.
    sys.setswitchinterval(0.0005)
    return application


def configuration(application: Any = None, *, workers: int = 1) -> uvicorn.Config:
    """With no `application`, each worker makes its own ready."""
    return uvicorn.Config(
        application or f"{__name__}:ready_application",
        factory=application is None,
        workers=workers,
        ws=UvicornSocket,
        # Between the stated limit and this, a frame gets a refusal. Past it, the socket is closed unread.
        ws_max_size=max(1024 * 1024, 2 * settings.MAX_FRAME_BYTES),
        ws_per_message_deflate=False,
        # Pings are most of what an idle socket costs. A silent client is dropped within 45 seconds.
        ws_ping_interval=30,
        ws_ping_timeout=15,
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,  # The application does this, so that it holds on every server.
        backlog=BACKLOG,
        # Longer than a proxy keeps an idle connection, so that it never sends a request into a closing one.
        timeout_keep_alive=130,
        timeout_graceful_shutdown=5,
        timeout_worker_healthcheck=60,
    )


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if not 0 <= port < 2**16:
        raise CommandError("--port must be between 0 and 65535.")
    try:
        return socket.create_server((host, port), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::")
    except (OSError, ValueError, TypeError) as error:
        reason = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise CommandError(
            f"Cannot listen on {bracketed(host)}:{port}: {reason}. Try another --port or --host."
        ) from None


def _allow(hosts: list[str]) -> None:
    settings.ALLOWED_HOSTS += hosts
    # Workers read their settings afresh.
    os.environ["WORDRACE_ALLOWED_HOSTS"] = ",".join(settings.ALLOWED_HOSTS)


def _raise_open_files_limit() -> None:
    """Each socket is an open file, and the usual soft limit is 1,024."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS calls its hard limit unlimited, and refuses a soft one that is.
    wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
