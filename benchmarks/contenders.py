"""The servers that are measured, each started afresh with a database and a Redis of its own."""

import os
import secrets
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import httpx
import psutil
import psycopg
from django.core.signing import Signer

from benchmarks.generator.wire import SocketIo, WebSocket
from benchmarks.services import Postgres, Redis, free_port, listening, program, wait_for

ROOT = Path(__file__).parents[1]
_MANAGE = (sys.executable, "manage.py")
_SERVE = (*_MANAGE, "serve", "--port")
_DAPHNE = (
    sys.executable,
    "-m",
    "daphne",
    "--verbosity",
    "0",
    "config.asgi:application",
    "--bind",
    "127.0.0.1",
    "--port",
)
_NODE = ("node", "benchmarks/baselines/socketio.js")


@dataclass(frozen=True)
class Contender:
    title: str
    # The port is added to it.
    command: tuple[str, ...]
    prepare: tuple[str, ...] = ()
    is_wordrace: bool = True
    dialect: type[WebSocket] = WebSocket
    postgres: bool = True
    redis: bool = True
    processes: int = 1
    # Guesses a second that are played first, for a server that compiles its code as it runs.
    warm_up: int = 0
    # Of this repository, to run in place of the working tree.
    commit: str = ""


CONTENDERS = {
    "wordrace": Contender("Wordrace, PostgreSQL and Redis", _SERVE),
    "released": Contender("Wordrace at d1a324b", _SERVE, commit="d1a324b"),
    "wordrace-2": Contender("Wordrace, two processes", _SERVE, processes=2),
    "wordrace-sqlite": Contender("Wordrace, SQLite alone", _SERVE, postgres=False, redis=False),
    "wordrace-daphne": Contender("Wordrace under Daphne", _DAPHNE, (*_MANAGE, "migrate")),
    "socketio-storing": Contender(
        "Socket.IO, storing", _NODE, is_wordrace=False, dialect=SocketIo, redis=False, warm_up=1000
    ),
}


@dataclass
class Server:
    contender: Contender
    secret_key: str = field(default_factory=secrets.token_hex)
    database_url: str = ""
    spawn: Callable[..., subprocess.Popen[bytes]] = field(init=False)
    # The one port on loopback that it may call.
    push_port: int = field(default_factory=free_port)
    ports: list[int] = field(default_factory=list)
    # Process ids, by the part that their CPU time is reported under.
    parts: dict[str, list[int]] = field(default_factory=lambda: {"server": []})
    http: httpx.AsyncClient = field(default_factory=lambda: httpx.AsyncClient(timeout=60, trust_env=False))

    @property
    def dialect(self) -> type[WebSocket]:
        return self.contender.dialect

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.ports[0]}"

    def new_guest(self) -> str:
        """The cookie that a first page would set."""
        return self.cookie_of(uuid.uuid4().hex)

    def cookie_of(self, guest_id: str) -> str:
        return "guest=" + Signer(key=self.secret_key, salt="guest", fallback_keys=[]).sign(guest_id)

    def seed(self, name: str, *arguments: object) -> None:
        """Run one of `seeds` on its database."""
        script = (
            f"import runpy; runpy.run_path({str(ROOT / 'benchmarks/seeds' / name)!r} + '.py')['seed'](*{arguments!r})"
        )
        if self.spawn(*_MANAGE, "shell", "--command", script).wait():
            raise RuntimeError(f"Seeding {name} failed: see the server's log")
        with psycopg.connect(self.database_url, autocommit=True) as connection:
            connection.execute("VACUUM ANALYZE")

    async def open_room(self, cookie: str) -> str:
        if not self.contender.is_wordrace:
            return secrets.token_hex(6)
        token = secrets.token_hex(16)
        response = await self.http.post(
            f"{self.url}/api/rooms",
            json={"edition": "unlimited", "mode": "free"},
            headers={"Cookie": f"{cookie}; csrftoken={token}", "X-CSRFToken": token},
        )
        return str(response.raise_for_status().json()["code"])

    def cpu(self) -> dict[str, float]:
        """Seconds used so far, by the user and the system, in children too."""
        used = dict.fromkeys(self.parts, 0.0)
        for part in used:
            for process in self._processes(part):
                with suppress(psutil.NoSuchProcess):
                    times = process.cpu_times()
                    used[part] += times.user + times.system + times.children_user + times.children_system
        return used | {"generator": time.process_time()}

    def resident_bytes(self) -> int:
        return sum(process.memory_info().rss for process in self._processes("server"))

    def _processes(self, part: str) -> list[psutil.Process]:
        parents = [psutil.Process(pid) for pid in self.parts[part]]
        return [*parents, *(child for parent in parents for child in parent.children(recursive=True))]


def _kill_with_children(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is None:
        children = psutil.Process(process.pid).children(recursive=True)
        process.kill()
        process.wait()
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()


def _check_out(commit: str, stack: ExitStack) -> Path:
    folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="wordrace-release-"))
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, capture_output=True).stdout
    subprocess.run(["tar", "--extract", "--directory", folder], input=archive, check=True)
    return Path(folder)


@contextmanager
def running(contender: Contender, postgres: Postgres, log: Path) -> Iterator[Server]:
    server = Server(contender)
    with ExitStack() as stack:
        source = _check_out(contender.commit, stack) if contender.commit else ROOT
        # None of the caller's own settings get through, so the load cannot reach a real database.
        environment = {
            "PATH": os.environ["PATH"],
            "PYTHONPATH": str(source),
            "NODE_ENV": "production",
            "SECRET_KEY": server.secret_key,
            "WORDRACE_DATA_DIR": stack.enter_context(tempfile.TemporaryDirectory(prefix="wordrace-bench-")),
            "WORDRACE_RATE_LIMITS": "off",
        }
        if not contender.commit:
            # A new site's first backup would count as the server's work and memory.
            environment |= {"WORDRACE_KEEP_BACKUPS": "0", "WORDRACE_OUTBOUND_HOSTS": f"127.0.0.1:{server.push_port}"}
        if contender.postgres:
            environment["DATABASE_URL"] = server.database_url = postgres.new_database()
            server.parts["postgres"] = [postgres.process.pid]
        if contender.redis:
            redis = stack.enter_context(Redis())
            environment["REDIS_URL"], server.parts["redis"] = redis.url, [redis.process.pid]
        output = stack.enter_context(log.open("a"))

        def spawn(*command: str) -> subprocess.Popen[bytes]:
            arguments = [program(command[0]), *command[1:]]
            process = subprocess.Popen(arguments, env=environment, cwd=source, stdout=output, stderr=output)
            stack.callback(_kill_with_children, process)
            return process

        def serve(port: int) -> None:
            process = spawn(*contender.command, str(port))
            wait_for(lambda: listening(port) or process.poll() is not None, contender.title, seconds=180)
            if process.poll() is not None:
                raise RuntimeError(f"The server did not start: see {log}")
            if contender.is_wordrace:
                # It listens before it has migrated and loaded.
                httpx.get(f"http://127.0.0.1:{port}/healthz", timeout=180, trust_env=False).raise_for_status()
            server.ports.append(port)
            server.parts["server"].append(process.pid)

        server.spawn = spawn
        if contender.prepare and spawn(*contender.prepare).wait():
            raise RuntimeError(f"The database could not be prepared: see {log}")
        for _ in range(contender.processes):
            serve(free_port())
        yield server
