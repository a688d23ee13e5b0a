"""The real application on real sockets, in a thread of the test process: its clock and settings are the test's."""

import socket
import sqlite3
import threading
from contextlib import closing, contextmanager

import psycopg
import pytest
import time_machine
import uvicorn
from django.conf import settings
from django.core.management import call_command
from django.db import connection, transaction
from django.test import override_settings
from django.utils import timezone

from config.management.commands.serve import configuration
from core import database
from game.models import Puzzle
from game.realtime.broadcast.hub import Hub
from tests.support.players import RemotePlayer
from tests.support.services import free_port
from tests.support.waiting import DEADLINE, wait_for


def finish_database_work():
    """The threads outlive a server. One that met pytest-django's block between modules would never commit again."""
    everyone = threading.Barrier(settings.SOCKET_DATABASE_THREADS)
    list(database._threads.map(lambda _: everyone.wait(DEADLINE), range(everyone.parties)))
    if database._guess_thread:
        database._guess_thread.submit(int).result()


class LocalServer:
    def __init__(self):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self):
        from config.server.application import application

        self._server = uvicorn.Server(configuration(application))
        listener = socket.create_server(("127.0.0.1", self.port))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        wait_for(lambda: self._server.started, "the server")

    def stop(self):
        """Everything that the process held in memory is lost."""
        self._server.should_exit = True
        self._thread.join()
        finish_database_work()
        Hub.running = None

    def answer(self, puzzle):
        return Puzzle.objects.get(key=puzzle).answer


def database_put_back():
    """A server commits what it stores, which the tests that come after it must not find."""
    return _sqlite_put_back() if connection.vendor == "sqlite" else _postgresql_put_back()


@contextmanager
def _sqlite_put_back():
    with closing(sqlite3.connect(":memory:")) as before:
        connection.connection.backup(before)
        yield
        connection.ensure_connection()
        before.backup(connection.connection)


@contextmanager
def _postgresql_put_back():
    before = {}
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            with cursor.copy(f"COPY {table} TO STDOUT") as rows:
                before[table] = b"".join(rows)
    yield
    connection.close()  # A test may have cut it.
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(f"TRUNCATE {', '.join(before)}")
        for table, content in before.items():
            with cursor.copy(f"COPY {table} FROM STDIN") as rows:
                rows.write(content)


@pytest.fixture(scope="module")
def local_server(django_db_setup, django_db_blocker):
    """With no countdown and no rate limits."""
    with django_db_blocker.unblock(), override_settings(COUNTDOWN_SECONDS=0, RATE_LIMITS=False):
        # pytest-django makes no tables in a run where no test asks for `db`.
        call_command("migrate", verbosity=0)
        with database_put_back():
            server = LocalServer()
            server.start()
            yield server
            server.stop()


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now()) as traveller:
        yield traveller


class Party:
    """Players in one room. The first made it, and each is known by their socket."""

    def __init__(self, server, *names, **choice):
        self.server = server
        self.host = RemotePlayer(server, names[0])
        self.code = self.host.open_room(**choice)
        self.sockets = []
        for player in [self.host, *names[1:]]:
            self.seat(player)

    def seat(self, player, role="racer", **more):
        player = RemotePlayer(self.server, player) if isinstance(player, str) else player
        seated = player.join(self.code, role, **more)
        seated.player, seated.id = player, seated.state["you"]
        self.sockets.append(seated)
        return seated

    def start(self, **settings):
        """Start the next round, and give its answer."""
        host = self.sockets[0]
        round = host.sync()["round"] + 1
        if settings:
            host.send("configure", settings=settings)
        host.send("start", round=round)
        states = [each.until(lambda state: state["round"] == round) for each in self.sockets]
        return self.server.answer(next(state["game"]["puzzle"] for state in states if state["game"]))

    def close(self):
        for each in self.sockets:
            each.close()


@pytest.fixture
def party(local_server):
    parties = []

    def gather(*names, **choice):
        parties.append(Party(local_server, *names, **choice))
        return parties[-1]

    yield gather
    for each in parties:
        each.close()


def racer(state, name):
    return next(each for each in state["racers"] if each["name"] == name)


def results(seated):
    return seated.until(lambda state: state["phase"] == "results")


@pytest.fixture
def outsider(local_server):
    """Another connection to the server's PostgreSQL database, which commits only when told to."""
    with psycopg.connect(**connection.get_connection_params()) as other:
        yield other
        other.rollback()
