"""The real server, as a process."""

import atexit
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import threading
from contextlib import closing
from functools import cache
from pathlib import Path

import httpx
import psycopg

from tests.support.services import free_port
from tests.support.waiting import wait_for

ROOT = Path(__file__).parents[2]
WORDRACE = Path(sys.executable).with_name("wordrace")
DATABASE = "wordrace.sqlite3"
# Each copy of a template is to be an installation of its own.
FORGET_KEY = "DELETE FROM config_secretkey"
_QUICKER = {"WORDRACE_KEEP_BACKUPS": "0", "WORDRACE_COUNTDOWN_SECONDS": "0"}

_copying = threading.Lock()


class Server:
    """Servers that are given the same `data_dir` share their secret key, and their SQLite file.

    Unless it is to make a `first_start`, one that has no data yet gets a copy of what a first start leaves.
    """

    def __init__(self, data_dir, *, arguments=(), clock=None, daphne=False, first_start=False, **environment):
        self._first_start, self._has_clock = first_start, bool(clock)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data_dir = Path(data_dir)
        self.log = self.data_dir / f"server-{self.port}.log"
        inherited = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
        self.environment = inherited | {"WORDRACE_DATA_DIR": str(data_dir), **_QUICKER, **environment}
        self.process = None
        self._daphne = daphne
        launcher = [sys.executable, "-m", "tests.support.moved_clock", self.data_dir / "clock"] if clock else [WORDRACE]
        self._command = [*launcher, "serve", "--port", str(self.port), *arguments]
        if daphne:
            self._command = [WORDRACE.with_name("daphne"), "-p", str(self.port), "config.asgi:application"]
        if clock:
            (self.data_dir / "clock").write_text(clock.isoformat())

    def start(self):
        if not self._first_start:
            with _copying:
                self._copy_first_start()
        if self._daphne:
            self.run("migrate").check_returncode()
        with self.log.open("a") as log:
            self.process = subprocess.Popen(self._command, env=self.environment, stdout=log, stderr=log, cwd=ROOT)
        wait_for(self._healthy, "the server", seconds=180)
        return self

    def stop(self, how=signal.SIGTERM):
        if self.process and self.process.poll() is None:
            self.process.send_signal(how)
            self.process.wait(60)

    def run(self, *arguments):
        """A `wordrace` command on this server's data."""
        return subprocess.run([WORDRACE, *arguments], env=self.environment, capture_output=True, text=True, check=False)

    def move_clock(self, moment):
        """For a server that was given a `clock`."""
        wanted = self.data_dir / "clock"
        wanted.with_suffix(".new").write_text(moment.isoformat())
        wanted.with_suffix(".new").replace(wanted)
        wait_for(lambda: not wanted.exists(), "the clock to move")

    def query(self, sql, *values):
        """Straight on the database, with %s for each value."""
        if url := self.environment.get("DATABASE_URL"):
            with psycopg.connect(url) as connection:
                cursor = connection.execute(sql, values)
                return cursor.fetchall() if cursor.description else []
        with (
            closing(sqlite3.connect(self.data_dir / DATABASE, timeout=30)) as connection,
            connection,
        ):
            return connection.execute(sql.replace("%s", "?"), values).fetchall()

    def answer(self, puzzle):
        return self.query("SELECT answer FROM game_puzzle WHERE key = %s", puzzle)[0][0]

    def _copy_first_start(self):
        if not (static := self.data_dir / "static").exists():
            shutil.copytree(_after_first_start() / "static", static)
        # A database notes the day of its founding.
        if not (self._has_clock or self.environment.get("DATABASE_URL") or (self.data_dir / DATABASE).exists()):
            with closing(sqlite3.connect(_after_first_start() / DATABASE)) as migrated:
                migrated.execute("VACUUM INTO ?", [str(self.data_dir / DATABASE)])

    def _healthy(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            return httpx.get(f"{self.url}/healthz", verify=False).status_code == 200
        except httpx.TransportError:
            return False


@cache
def _after_first_start():
    folder = Path(tempfile.mkdtemp(prefix="wordrace-template-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    server = Server(folder, first_start=True)
    server.start().stop()
    server.query(FORGET_KEY)
    return folder


@cache
def _migrated_template(postgres):
    url = postgres.new_database()
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder, DATABASE_URL=url)
        server.run("migrate").check_returncode()
        server.query(FORGET_KEY)
    return url.rpartition("/")[2]


def migrated_database(postgres):
    """Quicker than migrating a new one."""
    return postgres.new_database(template=_migrated_template(postgres))
