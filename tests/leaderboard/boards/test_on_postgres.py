"""The queries that differ by database, and the writes that must take turns."""

import os
import re
import subprocess
import sys

import psycopg

from leaderboard.rules.boards import Leaderboard
from tests.support.accounts import accepted, new_name, sign_up, submit
from tests.support.players import RemotePlayer, misses
from tests.support.servers import ROOT
from tests.support.sites import at_once


def test_a_player_who_finishes_while_changing_settings_has_one_line_on_each_board(cluster):
    ada, name = RemotePlayer(cluster[0]), new_name()
    sign_up(ada, name)
    members = accepted(submit(ada, "/groups/", group_name="Office", game="unlimited en"))
    group = members.removesuffix("members/")
    game = ada.open(mode="daily")
    answer = cluster[0].answer(game["puzzle"])
    game = ada.play(game, misses(answer)[0])
    zones = ["Etc/UTC", "Etc/GMT", "Etc/Zulu", "Africa/Abidjan"]
    changes = [
        lambda zone=zone: ada.ok(ada.call("PATCH", "/api/me", {"timezone": zone, "public": True})) for zone in zones
    ]
    at_once(lambda action: action(), [*changes, lambda: ada.play(game, answer)])

    stats = ada.ok(ada.get("/api/stats?edition=unlimited"))
    assert (stats["distribution"], stats["points"], stats["streak"]) == ([0, 1, 0, 0, 0, 0], 500, 1)
    for path in ("/leaderboard/", f"{group}boards/"):
        pages = [ada.get(f"{path}?board={board}").text for board in Leaderboard]
        scores = [re.findall(rf'<bdi>{name}</bdi>.*?score">(\d+)', page, re.DOTALL) for page in pages]
        assert scores == [["500"], *[["500"] if path == "/leaderboard/" else []] * 2, ["500"], ["1"], [], []]
    assert 'outcome won">2<' in ada.get(f"{group}month/").text
    assert all(game["puzzle"] in ada.get(path).text for path in ("/stats/", "/stats/games/"))
    assert submit(ada, members, action="remove", member="9" * 40).status_code == 302

    rooms = at_once(lambda mode: accepted(submit(ada, f"{group}race", mode=mode)), ["free", "daily", "free"])
    assert len(set(rooms)) == 1


def test_demo_data_is_copied_in_and_leaves_the_sequences_right(postgres, tmp_path):
    url = postgres.new_database()
    environment = {"PATH": os.environ["PATH"], "DATABASE_URL": url, "WORDRACE_DATA_DIR": str(tmp_path)}
    command = [sys.executable, "manage.py", "demo_data", "--players=40", "--days=3"]
    subprocess.run(command, env=environment, cwd=ROOT, check=True)
    with psycopg.connect(url) as connection:
        assert connection.execute("SELECT count(*) FROM game_game").fetchone() == (800,)
        assert connection.execute("SELECT max(score) FROM leaderboard_standing WHERE leaderboard ~ 'races'").fetchone()[
            0
        ]
        for table in ("auth_user", "game_puzzle", "game_entry", "leaderboard_membership"):
            free = f"SELECT nextval(pg_get_serial_sequence('{table}', 'id')) > (SELECT max(id) FROM {table})"
            assert connection.execute(free).fetchone() == (True,)
