"""Wrote a release's database, backup and `seen.json`, by playing on that release.

In a checkout of it: `PYTHONPATH=. python manage.py shell -c "import runpy; runpy.run_path('<this file>')"`
"""

import gzip
import io
import json
import signal
import subprocess
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from uuid import UUID

from PIL import Image

from tests.support.accounts import PASSWORD, accepted, sign_up, submit
from tests.support.curating import ANSWERS, RemoteCurator
from tests.support.players import RemotePlayer, misses
from tests.support.servers import Server

RELEASE = subprocess.check_output(["git", "rev-parse", "--short=7", "HEAD"], text=True).strip()
HERE = Path(__file__).parent / RELEASE


class Evening:
    """A room whose first player is the host."""

    def __init__(self, *players):
        self.server, self.code = players[0].server, players[0].open_room()
        self.sockets = [player.join(self.code) for player in players]
        self.host = self.sockets[0]

    def start(self, **settings):
        if settings:
            self.host.send("configure", settings=settings)
        number = self.host.sync()["round"] + 1
        self.host.send("start", round=number)
        for socket in self.sockets:
            socket.wait_for_start(number)
        return self.server.answer(self.host.state["game"]["puzzle"])

    def race(self, *guesses_taken, **settings):
        """Gives the path of the results."""
        answer = self.start(**settings)
        for socket, taken in zip(self.sockets, guesses_taken, strict=True):
            for row, word in enumerate([*misses(answer)[: taken - 1], answer], 1):
                socket.guess(word, row)
        return self.host.until(lambda state: state["phase"] == "results")["results"]

    def see_off(self):
        """The last to have come."""
        leaver = self.sockets.pop()
        leaver.send("leave")
        leaver.close_code()


def play_daily(player, missed=1, **choice):
    game = player.open(mode="daily", **choice)
    answer = player.server.answer(game["puzzle"])
    player.play(game, *misses(answer, game["language"])[:missed], answer)


def curate(server):
    curator = RemoteCurator(server)
    [(answer, word)] = server.query("SELECT id, word FROM game_answer WHERE edition = 'unlimited' ORDER BY id LIMIT 1")
    curator.send(ANSWERS, action="retire", _selected_action=answer)
    assert server.query("SELECT count(*) FROM game_decision") == [(1,)]
    return word


def play_what_came_later(server, ada, ben, cyril):
    """Packs, a rated match, a knockout and the site's look. Gives the paths under which they can be read."""
    pack = ada.pack("tundra:Cold and treeless", "oasis")
    ben.play(ben.open(pack=pack), "tundra")

    socket = cyril.join(cyril.ok(cyril.post("/api/matches", edition="unlimited"))["code"])
    socket.guess(server.answer(socket.wait_for_start()["game"]["puzzle"]), 1)
    match = socket.until(lambda state: state["phase"] == "results")["results"]

    knockout = Evening(ada, ben)
    knockout.race(1, 2, format="knockout")

    server.environment["DJANGO_SUPERUSER_PASSWORD"] = PASSWORD
    server.run("createsuperuser", "--noinput", "--username=root", "--email=root@example.org").check_returncode()
    accepted(submit(admin := RemotePlayer(server), "/admin/login/", username="root", password=PASSWORD))
    Image.new("RGB", (64, 64), "teal").save(logo := io.BytesIO(), "PNG")
    look = {"welcome": "Vitajte", "accent": "#0b6bb5", "csrfmiddlewaretoken": admin.http.cookies["csrftoken"]}
    accepted(admin.http.post("/admin/config/branding/1/change/", data=look, files={"new_logo": logo.getvalue()}))
    series = knockout.host.state["series"]
    return [f"/api/packs/{pack}/results", f"/api{match}", f"/api{series}", "/api/rating?edition=unlimited"]


def record(folder):
    now = datetime.now(UTC)
    server = Server(folder, clock=now - timedelta(days=40), WORDRACE_RATE_LIMITS="off").start()
    try:
        players = ada, ben, cyril = [RemotePlayer(server, name) for name in ("Ada", "Ben", "Cyril")]
        long_ago = Evening(ben, cyril)
        rounds = {"cleaned_up": [long_ago.race(2, 3)]}
        long_ago.see_off()
        long_ago.see_off()
        server.stop()
        (folder / "clock").write_text((now - timedelta(days=2)).isoformat())
        server.run("clean_up").check_returncode()
        assert server.query("SELECT count(*) FROM game_room") == [(0,)]
        server.start()

        sign_up(ada, "Ada", public="on", email="ada@example.org")
        members = accepted(submit(ada, "/groups/", group_name="Kancelária", game="unlimited en"))
        [(invitation,)] = server.query("SELECT invitation FROM leaderboard_group")
        accepted(submit(ben, f"/groups/join/{invitation}", name="Ben"))
        for days in (2, 1, 0):
            server.move_clock(now - timedelta(days=days))
            play_daily(ada, days)
            play_daily(ben, 3)
        play_daily(cyril, edition="daily-word", language="sk")
        ben.ok(ben.call("PATCH", "/api/me", {"theme": "dark", "high_contrast": True}))
        ben.ok(ben.post("/api/reports", kind="missing", language="en", word="zzyzx"))
        ben.play(ben.open(puzzle=ada.challenge("vixen")), "fjord", "vixen")
        unfinished = cyril.open(edition="daily-word")
        cyril.play(unfinished, misses(server.answer(unfinished["puzzle"]))[0])
        cyril.ok(cyril.hint(unfinished, 1))
        retired = curate(server)
        later = [] if RELEASE == "c58d04a" else play_what_came_later(server, *players)

        finished = Evening(ada, ben, cyril)
        rounds["with_leaver"] = [finished.race(2, 3, 1, rounds=3), finished.race(3, 2, 1)]
        finished.see_off()
        rounds["with_leaver"].append(finished.race(1, 2))
        rounds["second"] = [finished.race(2, 1), finished.race(3, 1), finished.race(1, 4)]

        live = Evening(ben, ada)
        rounds["live"] = [live.race(1, 2, rounds=3)]
        answer = live.start()
        live.sockets[0].guess(misses(answer)[0], 1)
        live.sockets[1].guess(answer, 1)

        stats = ["/api/stats?edition=unlimited", "/api/stats?edition=daily-word&language=sk"]
        shared = ["/api/me", *stats, *later, *(f"/api{path}" for paths in rounds.values() for path in paths)]
        games = [f"/api/games/{UUID(each)}" for (each,) in server.query("SELECT id FROM game_game")]
        seen = {
            "at": datetime.now(UTC).isoformat(),
            "secret_key": (folder / "secret-key").read_text(),
            "cookies": {player.name: dict(player.http.cookies) for player in players},
            "group": members,
            "retired": retired,
            "rooms": {"finished": finished.code, "live": live.code},
            "rounds": rounds,
            "unfinished": unfinished["id"],
            "answers": {
                player.name: {path: got.json() for path in shared + games if (got := player.get(path)).is_success}
                for player in players
            },
        }
    finally:
        # As a power cut would, so that sockets and heartbeats stay in the database.
        server.stop(signal.SIGKILL)
    server.run("backup", HERE / "backup.jsonl.gz").check_returncode()
    server.query("VACUUM INTO %s", str(folder / "compact"))
    (HERE / "wordrace.sqlite3.gz").write_bytes(gzip.compress((folder / "compact").read_bytes()))
    (HERE / "seen.json").write_text(json.dumps(seen, ensure_ascii=False) + "\n", encoding="utf-8")


with tempfile.TemporaryDirectory() as scratch:
    record(Path(scratch))
