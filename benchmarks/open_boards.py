"""What a tab that shows today's board costs the server while results land, in public and in a group of 100."""

import asyncio
import re
import secrets
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from urllib.parse import urlencode

import msgspec
import psycopg
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.core import signing
from django.utils.crypto import salted_hmac

from benchmarks.contenders import Server
from benchmarks.generator.web import Response
from benchmarks.generator.wire import PhoneSocket
from benchmarks.http_costs import GZIP, Solo
from benchmarks.trials import Trial

PLAYERS, VISITORS = 100, 100
# The rest have finished before the tabs open.
LATE_PLAYERS, SECONDS, POLL_SECONDS = 60, 20, 4
GAME = "?edition=unlimited&language=en"
FIGURES = {"public": "µs a second for a tab on the public board", "group": "µs a second for a tab on a group of 100"}

_BACKEND = "allauth.account.auth_backends.AuthenticationBackend"
_NEW_USER = """
INSERT INTO auth_user (username, password, first_name, last_name, email, is_superuser, is_staff, is_active, date_joined)
VALUES (%s, '!', '', '', '', false, false, true, now()) RETURNING id
"""
_NEW_SESSION = "INSERT INTO django_session VALUES (%s, %s, now() + interval '1 day')"


class BoardSocket(PhoneSocket):
    path = "{code}"

    def _opened(self) -> None:
        """It only listens."""


class Tab:
    """Keeps up as its release's page does: on a socket, or else by asking every four seconds."""

    def __init__(self, viewer: Solo, page: str) -> None:
        self.viewer, self.page = Solo(viewer.port, viewer.cookie), page
        self.lines: list[str] = []

    async def listen(self) -> BoardSocket:
        path = f"/ws{self.page.rstrip('/')}{GAME}"
        socket = BoardSocket(self.viewer.port, path, self.viewer.cookie, b"", self._read, self.lines.clear)
        await asyncio.get_running_loop().create_connection(lambda: socket, "127.0.0.1", self.viewer.port)
        return socket

    async def poll(self, delay: float) -> None:
        await asyncio.sleep(delay)
        for _ in range(SECONDS // POLL_SECONDS):
            await asyncio.gather(_ok(self.viewer.get(f"{self.page}live{GAME}", GZIP)), asyncio.sleep(POLL_SECONDS))

    async def is_current(self) -> bool:
        fresh = await _ok(self.viewer.get(f"{self.page}live{GAME}"))
        return "\n".join(self.lines) == fresh.body.decode()

    def _read(self, message: bytes) -> None:
        if lines := msgspec.json.decode(message).get("lines"):
            self.lines[:] = [self.lines[line] if isinstance(line, int) else line for line in lines]


async def boards(trial: Trial) -> None:
    """200 tabs on today's public board, and 100 on a group's, while three results land a second."""
    with trial.server() as server:
        players = [Solo(server.ports[0], cookie) for cookie in _accounts(server, PLAYERS)]
        for player in players:
            await _ok(player.request("PATCH", "/api/me", b'{"public":true}', "Content-Type: application/json"))
        visitors = [Solo(server.ports[0], server.new_guest()) for _ in range(VISITORS)]
        await _measure(trial, server, "public", "/leaderboard/", players, visitors)
        members = [Solo(server.ports[0], server.new_guest()) for _ in range(PLAYERS)]
        await _measure(trial, server, "group", await _group_of(members), members, [])


async def _measure(
    trial: Trial, server: Server, kind: str, page: str, players: list[Solo], visitors: list[Solo]
) -> None:
    answer = await _play_all_but_the_last_guess(server, players)
    early, late = players[:-LATE_PLAYERS], players[-LATE_PLAYERS:]
    with _spent(server) as on_results:
        await _finish(early, answer)
    tabs = [Tab(viewer, page) for viewer in players + visitors]
    sockets = [] if trial.contender.commit else [await tab.listen() for tab in tabs]
    async with asyncio.timeout(SECONDS):
        while sockets and not all(tab.lines for tab in tabs):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    polls = [] if sockets else [tab.poll(POLL_SECONDS * number / len(tabs)) for number, tab in enumerate(tabs)]
    with _spent(server) as in_all:
        await asyncio.gather(_finish(late, answer), *polls, asyncio.sleep(SECONDS + POLL_SECONDS))
    # A full server stretches the polls, and is charged for no more of them than were due.
    to_each_tab = 1e6 / len(tabs) / SECONDS
    trial.note(FIGURES[kind], (in_all["server"] - on_results["server"] * len(late) / len(early)) * to_each_tab)
    trial.note(f"{FIGURES[kind]}, with the results themselves", in_all["server"] * to_each_tab)
    if b"data-mark" not in (await _ok(tabs[-1].viewer.get(f"{page}live{GAME}"))).body:
        raise RuntimeError("Nobody is on the board")
    if sockets and not all([await tab.is_current() for tab in tabs]):
        raise RuntimeError("A tab was left behind")
    for socket in sockets:
        socket.drop()
    for browser in [*players, *(tab.viewer for tab in tabs)]:
        browser.close()


async def _play_all_but_the_last_guess(server: Server, players: list[Solo]) -> str:
    """Gives the answer. The later a player finishes, the better they do, so that the top keeps changing."""
    for number, player in enumerate(players):
        await _ok(player.open("daily"))
        for _ in range(5 - 5 * number // len(players)):
            await _ok(player.guess())
    with psycopg.connect(server.database_url) as connection:
        query = "SELECT answer FROM game_puzzle p JOIN game_game g ON g.puzzle_id = p.id WHERE g.id = %s"
        return str(connection.execute(query, [players[0].game]).fetchall()[0][0])


async def _finish(players: list[Solo], answer: str) -> None:
    async def win(player: Solo, delay: float) -> None:
        await asyncio.sleep(delay)
        await _ok(player.post(f"/api/games/{player.game}/guesses", word=answer, row=player.row + 1))

    await asyncio.gather(*(win(player, SECONDS * number / LATE_PLAYERS) for number, player in enumerate(players)))


def _accounts(server: Server, count: int) -> list[str]:
    """The cookies of people who are signed in. Hashing their passwords would take longer than the measurement."""
    salt = "django.contrib.auth.models.AbstractBaseUser.get_session_auth_hash"
    proof = salted_hmac(salt, "!", secret=server.secret_key, algorithm="sha256").hexdigest()
    signer = signing.TimestampSigner(
        key=server.secret_key, salt="django.contrib.sessions.SessionStore", fallback_keys=[]
    )
    keys = [secrets.token_hex(16) for _ in range(count)]
    with psycopg.connect(server.database_url) as connection:
        for number, key in enumerate(keys):
            user_id = connection.execute(_NEW_USER, [f"player{number}"]).fetchall()[0][0]
            session = {SESSION_KEY: str(user_id), BACKEND_SESSION_KEY: _BACKEND, HASH_SESSION_KEY: proof}
            connection.execute(_NEW_SESSION, [key, signer.sign_object(session)])
    return [f"sessionid={key}; {server.new_guest()}" for key in keys]


async def _group_of(members: list[Solo]) -> str:
    """Gives its path."""

    async def submit(member: Solo, path: str, **fields: str) -> str:
        form = urlencode(fields | {"name": f"Member {members.index(member)}"}).encode()
        answer = await _ok(member.request("POST", path, form, "Content-Type: application/x-www-form-urlencoded"))
        return str(re.findall(r"/groups/[\w-]+/", answer.head.decode())[0])

    path = await submit(members[0], "/groups/", group_name="Office", game="unlimited en")
    invitation = re.findall(r"/groups/join/\w+", (await members[0].get(f"{path}members/")).body.decode())[0]
    for member in members[1:]:
        await submit(member, invitation)
    return path


@contextmanager
def _spent(server: Server) -> Iterator[dict[str, float]]:
    """Seconds of CPU by part, once the block has ended."""
    before, spent = server.cpu(), dict[str, float]()
    yield spent
    spent |= {part: used - before[part] for part, used in server.cpu().items()}


async def _ok(request: Awaitable[Response]) -> Response:
    response = await request
    if response.status >= 400:
        raise RuntimeError(f"A request got {response.status}")
    return response
