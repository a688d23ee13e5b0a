"""Open boards, over real sockets."""

import json
import time
from uuid import UUID

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.support.accounts import new_name, sign_up
from tests.support.players import RemotePlayer, misses
from tests.support.servers import migrated_database
from tests.support.services import Redis
from tests.support.waiting import DEADLINE

# The same day for everyone, whatever their clock.
GAME = "?edition=daily-word&language=en"


class Tab:
    def __init__(self, player, path, server=None, origin=None):
        url = (server or player.server).url
        cookies = {"Cookie": "; ".join(f"{name}={value}" for name, value in player.http.cookies.items())}
        address = url.replace("http", "ws") + path
        self.socket = connect(address, origin=origin or url, additional_headers=cookies, proxy=None).__enter__()
        self.lines, self.frames = [], []

    def until(self, text):
        deadline = time.monotonic() + DEADLINE
        while text not in "\n".join(self.lines):
            frame = json.loads(self.socket.recv(max(0, deadline - time.monotonic())))
            if frame["type"] == "board":
                self.frames.append(frame["lines"])
                self.lines = [self.lines[line] if isinstance(line, int) else line for line in frame["lines"]]
        return "\n".join(self.lines)

    def close_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.until("what no board says")
        return closed.value.rcvd.code


def post(player, path, **fields):
    response = player.http.post(path, data=fields, headers={"X-CSRFToken": player.http.cookies["csrftoken"]})
    assert response.status_code == 302, response.text
    return response.headers["Location"]


def group_of(owner, *others):
    path = post(owner, "/groups/", group_name="Family", name=owner.name, game="daily-word en").removesuffix("/members/")
    invitation = owner.http.get(f"{path}/members/").text.partition("/groups/join/")[2].partition('"')[0]
    for other in others:
        post(other, f"/groups/join/{invitation}", name=other.name)
    return path


def solve(player):
    """Gives how its winning row is spoken to those who see letters."""
    game = player.open(edition="daily-word", mode="daily")
    answer = player.server.answer(game["puzzle"])
    player.play(game, answer)
    return ", ".join(f"{letter} correct" for letter in answer.upper())


def test_a_group_is_pushed_with_letters_only_after_finishing_and_stops_for_whoever_leaves(server):
    ada, bob = RemotePlayer(server, "Ada"), RemotePlayer(server, "<b>Bob")
    group = group_of(ada, bob)
    adas, bobs = Tab(ada, f"/ws{group}"), Tab(bob, f"/ws{group}")
    bobs.until("Nobody's played yet")
    letters = solve(ada)
    game = bob.open(edition="daily-word", mode="daily")
    answer = server.answer(game["puzzle"])
    game = bob.play(game, misses(answer)[0])

    assert bobs.until("Still playing") == bob.http.get(f"{group}/live").text
    assert adas.until("Still playing") == ada.http.get(f"{group}/live").text
    assert '<li class="own">\n<b><bdi>&lt;b&gt;Bob' in bobs.until("")
    assert '<li class="own">\n<b><bdi>Ada' in adas.until(letters)
    assert letters not in str(bobs.frames)
    bob.play(game, answer)
    bobs.until(letters)
    assert sum(isinstance(line, int) for line in bobs.frames[-1]) > len(bobs.lines) / 2

    post(bob, f"{group}/members/", action="leave")
    assert bobs.close_code() == 4404
    assert Tab(bob, f"/ws{group}").close_code() == 4404


def test_a_result_reaches_a_visitor_on_another_process(cluster):
    first, second = cluster
    visitor, rival = RemotePlayer(first), RemotePlayer(first, new_name())
    sign_up(rival, rival.name)
    rival.ok(rival.call("PATCH", "/api/me", {"public": True}))
    tab = Tab(visitor, f"/ws/leaderboard{GAME}", second)
    tab.until("Ranked by")
    letters = solve(rival)
    assert letters not in tab.until(rival.name)
    solve(visitor)
    tab.until(letters)


def test_a_board_needs_no_redis(start_server, postgres):
    with Redis() as redis:
        server = start_server(REDIS_URL=redis.url, DATABASE_URL=migrated_database(postgres))
        ada = RemotePlayer(server)
        tab = Tab(ada, f"/ws{group_of(ada)}")
        tab.until("Nobody's played yet")
    tab.until(solve(ada))


@pytest.mark.parametrize(
    "path", ["/ws/leaderboard?edition=chess", f"/ws/leaderboard{GAME}x", f"/ws/groups/{UUID(int=1)}"]
)
def test_what_is_not_there_is_closed(server, path):
    assert Tab(RemotePlayer(server), path).close_code() == 4404


def test_another_sites_page_is_refused(server):
    with pytest.raises(InvalidStatus, match="403"):
        Tab(RemotePlayer(server), "/ws/leaderboard", origin="http://127.0.0.1:1")


def test_boards_and_rooms_share_the_limit_on_sockets(start_server):
    server = start_server(WORDRACE_MAX_SOCKETS="2")
    ada, bob, cy = (RemotePlayer(server) for _ in range(3))
    code = ada.open_room()
    room, tab = ada.join(code), Tab(bob, "/ws/leaderboard")
    tab.until("Ranked by")
    assert Tab(cy, "/ws/leaderboard").close_code() == 4429
    assert cy.connect(code).close_code() == 4429
    room.close()
