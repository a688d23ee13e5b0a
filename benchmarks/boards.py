"""Every statistics page and board on PostgreSQL, at full size and at a tenth: python -m benchmarks.boards

Both servers run at once and are asked in turn, so whatever else the machine does slows both alike.
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

import httpx
import psycopg
from django.contrib.auth.hashers import PBKDF2PasswordHasher

from benchmarks.contenders import CONTENDERS, Contender, Server, running
from benchmarks.services import Postgres

LIMIT_MS, LIMIT_RATIO = 50, 2
WARM_UP = 10
# The game that `demo_data` makes the most crowded.
GAME = "edition=unlimited&language=en"
BOARDS = ("today", "week", "month", "all-time", "streaks", "races")
_PASSWORD = "only for this benchmark"


class Page(NamedTuple):
    name: str
    viewer: httpx.Client
    path: str
    # Text without which the page has not done the work that is to be measured.
    shows: str


class Site:
    """A server on demo data, and the viewers who cost it most."""

    def __init__(self, server: Server) -> None:
        self._server = server

    def pages(self) -> Iterator[Page]:
        keenest = self._sign_in(
            "SELECT user_id FROM accounts_player p JOIN game_game g ON g.player_id = p.id"
            " JOIN game_puzzle z ON z.id = g.puzzle_id WHERE user_id IS NOT NULL AND edition = 'unlimited'"
            " GROUP BY user_id ORDER BY count(*) DESC LIMIT 1"
        )
        yield Page("Statistics, player with most games", keenest, f"/stats/?{GAME}", "race-record")
        yield Page("Statistics API, the same", keenest, f"/api/stats?{GAME}", "distribution")
        yield Page("History, the same", keenest, f"/stats/games/?{GAME}&page=2", "/analysis/")
        for board in BOARDS:
            # A rank is counted from the top, so last place is the dearest. Of two current days the older is fuller.
            last = self._sign_in(
                "SELECT user_id FROM leaderboard_standing s JOIN accounts_player p ON p.id = player_id"
                " WHERE listed AND (until IS NULL OR now() BETWEEN since AND until)"
                " AND leaderboard = 'unlimited/en/' || %s"
                " || '/' || coalesce(date_trunc(%s, now() AT TIME ZONE p.timezone)::date::text, '')"
                " ORDER BY board, score, s.id DESC LIMIT 1",
                board,
                {"today": "day", "week": "week", "month": "month"}.get(board),
            )
            yield Page(f"Board {board}, last place", last, f"/leaderboard/?{GAME}&board={board}", 'class="own')
            if board == "today":
                yield Page("Board today, live update", last, f"/leaderboard/live?{GAME}", 'class="own')
        yield from self._group_pages()

    def _group_pages(self) -> Iterator[Page]:
        group = self._one("SELECT group_id FROM leaderboard_membership ORDER BY id LIMIT 1")
        member = self._sign_in(
            "SELECT user_id FROM leaderboard_membership JOIN accounts_player p ON p.id = player_id"
            " WHERE group_id = %s AND user_id IS NOT NULL ORDER BY (now() AT TIME ZONE timezone)::time DESC LIMIT 1",
            group,
        )
        yield Page("Group of 30, today's grids", member, f"/groups/{group}/", 'class="tile"')
        yield Page("Group of 30, monthly table", member, f"/groups/{group}/month/", "outcome won")
        for board in BOARDS:
            yield Page(f"Group of 30, board {board}", member, f"/groups/{group}/boards/?board={board}", "<tbody>")

    def _sign_in(self, finding_user: str, *values: object) -> httpx.Client:
        password = PBKDF2PasswordHasher().encode(_PASSWORD, "benchmark", iterations=1)
        user = self._one(finding_user, *values)
        name = self._one("UPDATE auth_user SET password = %s WHERE id = %s RETURNING username", password, user)
        client = httpx.Client(base_url=self._server.url, timeout=60, trust_env=False)
        token = client.get("/accounts/login/").cookies["csrftoken"]
        client.post("/accounts/login/", data={"login": name, "password": _PASSWORD, "csrfmiddlewaretoken": token})
        if "sessionid" not in client.cookies:
            raise RuntimeError(f"{name} could not sign in")
        return client

    def _one(self, sql: str, *values: object) -> Any:
        with psycopg.connect(self._server.database_url) as connection:
            return connection.execute(sql, values).fetchall()[0][0]


def milliseconds(page: Page) -> float:
    started = time.perf_counter()
    response = page.viewer.get(page.path)
    elapsed = time.perf_counter() - started
    if page.shows not in response.raise_for_status().text:
        raise RuntimeError(f"{page.path} does not show {page.shows}")
    return elapsed * 1000


def compare(tenth: Site, full: Site, requests: int) -> bool:
    """Prints a table, and tells whether every page met both limits."""
    print("| Page | A tenth, ms | Full size, ms | Ratio | Within limits |\n|---|--:|--:|--:|---|")
    verdicts = []
    for pair in zip(tenth.pages(), full.pages(), strict=True):
        times = [[milliseconds(page) for page in pair] for _ in range(WARM_UP + requests)][WARM_UP:]
        small, large = map(statistics.median, zip(*times, strict=True))
        verdicts.append(large <= LIMIT_MS and large <= LIMIT_RATIO * small)
        verdict = "yes" if verdicts[-1] else "NO"
        print(f"| {pair[0].name} | {small:.1f} | {large:.1f} | {large / small:.2f} | {verdict} |", flush=True)
    return all(verdicts)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=100_000)
    parser.add_argument("--games", type=int, default=2_000_000)
    parser.add_argument("--requests", type=int, default=50, help="for each page and size")
    options = parser.parse_args()
    log = Path(tempfile.mkdtemp(prefix="wordrace-boards-")) / "server.log"
    with ExitStack() as stack:
        postgres, sites = stack.enter_context(Postgres()), []
        for part in (10, 1):
            players, games, started = options.players // part, options.games // part, time.monotonic()
            fill = (sys.executable, "manage.py", "demo_data", f"--players={players}", f"--games={games}")
            contender = Contender("Wordrace", CONTENDERS["wordrace"].command, fill, redis=False)
            sites.append(Site(stack.enter_context(running(contender, postgres, log))))
            print(f"{players} players and {games} games: ready in {time.monotonic() - started:.0f} s", flush=True)
        held = compare(sites[0], sites[1], options.requests)
    print(f"Medians of {options.requests} requests. {os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}.")
    return 0 if held else 1


if __name__ == "__main__":
    sys.exit(main())
