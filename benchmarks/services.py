"""Real Redis and PostgreSQL on free loopback ports, for the benchmarks and the tests."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self, TypeVar

import psycopg

T = TypeVar("T")


def wait_for(condition: Callable[[], T], what: str = "the condition", seconds: float = 60) -> T:
    """Poll until `condition()` is truthy, and return its value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.03)
    return value


def program(name: str) -> str:
    """From PATH, or where Debian keeps servers."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *map(str, debian), "/usr/sbin"]))
    if not found:
        raise FileNotFoundError(f"{name} is not installed")
    return found


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Redis:
    process: subprocess.Popen[bytes]

    def __init__(self, locate: Callable[[str], str] = program) -> None:
        self._program = locate("redis-server")
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    def start(self) -> None:
        command = [self._program, "--port", str(self.port), "--bind", "127.0.0.1", "--save", ""]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL, cwd=tempfile.gettempdir())
        wait_for(lambda: listening(self.port), "Redis")

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()


class Postgres:
    """With PostgreSQL's own defaults, so fsync and synchronous_commit are on."""

    process: subprocess.Popen[bytes]

    def __init__(self, locate: Callable[[str], str] = program) -> None:
        initdb, self._program = locate("initdb"), locate("postgres")
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="wordrace-postgres-"))
        # PostgreSQL refuses to run as root.
        self._run: dict[str, Any] = {"cwd": self.folder, "user": "nobody" if os.geteuid() == 0 else None}
        if self._run["user"]:
            shutil.chown(self.folder, "nobody")
        options = ["--auth=trust", "--username=wordrace", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run([initdb, *options, self.folder / "data"], check=True, capture_output=True, **self._run)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.remove()

    def url(self, database: str = "postgres") -> str:
        return f"postgres://wordrace@127.0.0.1:{self.port}/{database}"

    def new_database(self, template: str = "template1") -> str:
        name = f"test_{uuid.uuid4().hex}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def start(self) -> None:
        command = [self._program, "-D", "data", "-p", str(self.port), "-h", "127.0.0.1", "-k", ""]
        self.process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **self._run)
        wait_for(self._answers, "PostgreSQL")

    def stop(self) -> None:
        self.process.send_signal(signal.SIGINT)
        self.process.wait()

    def remove(self) -> None:
        self.stop()
        shutil.rmtree(self.folder)

    def _answers(self) -> bool:
        try:
            psycopg.connect(self.url()).close()
        except psycopg.OperationalError:
            return False
        return True
