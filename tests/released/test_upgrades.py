"""What each release stored keeps opening. `record.py` wrote the files, and tells what is in them."""

import gzip
import json
import re
from collections import defaultdict
from datetime import datetime

import pytest
from django.apps import apps

from tests.support.accounts import PASSWORD, accepted, sign_up, signed_in_as, try_sign_in
from tests.support.backups import backed_up, restore, rows
from tests.support.players import RemotePlayer
from tests.support.released import RELEASES, backup_of, lay_database, seen_on
from tests.support.servers import Server
from tests.support.sites import running

pytestmark = pytest.mark.slow

BACKUP = backup_of("c58d04a")
RENAMED = {
    "game.entry": {"board": "stage"},
    "game.botmove": {"board": "stage"},
    "game.change": {"deed": "facts"},
    "leaderboard.standing": {"board": "leaderboard"},
}
# Made anew from the bundled lists, which a release may change.
DERIVED = {"game.answer"}


def new_server(request, folder, database, release):
    """Its clock starts when the files were written, so that the session is valid and the dailies are today's."""
    environment = {"DATABASE_URL": request.getfixturevalue("postgres").new_database()} if database != "SQLite" else {}
    return Server(
        folder, clock=datetime.fromisoformat(seen_on(release)["at"]), WORDRACE_RATE_LIMITS="off", **environment
    )


WAYS = [f"{release}: {way}" for release in RELEASES for way in ("database on SQLite", "backup on PostgreSQL")]


@pytest.fixture(scope="module", params=[*WAYS, "c58d04a: backup on SQLite"])
def upgraded(request, tmp_path_factory):
    """With, as `stored`, a backup of what it held before it was started."""
    release, source, database = re.split(": | on ", request.param)
    server = new_server(request, tmp_path_factory.mktemp("upgraded"), database, release)
    server.release, server.seen = release, seen_on(release)
    if source == "database":
        lay_database(server, release)
        result = server.run("migrate")
    else:
        result = restore(server, backup_of(release))
    assert result.returncode == 0, result.stderr
    server.stored = backed_up(server)
    with running(server):
        # At once, or the live round would end for want of racers.
        server.racers = [returning(server, name).join(server.seen["rooms"]["live"]) for name in ("Ben", "Ada")]
        yield server
        for socket in server.racers:
            socket.close()


def returning(server, name):
    player = RemotePlayer(server, name)
    player.http.cookies.clear()
    for cookie, value in server.seen["cookies"][name].items():
        player.http.cookies.set(cookie, value, domain="127.0.0.1")
    return player


def as_far_as(old, new):
    """`new` without the fields that it has gained since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: as_far_as(old[name], new[name]) for name in old if name in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [as_far_as(*pair) for pair in zip(old, new, strict=True)]
    return new


def tables(backup):
    found = defaultdict(dict)
    for row in map(json.loads, gzip.decompress(backup).splitlines()[1:]):
        found[row["model"]][row["pk"]] = row["fields"]
    return found


def test_every_row_keeps_its_values_in_the_fields_that_remain(upgraded):
    old, new = tables(backup_of(upgraded.release)), tables(upgraded.stored)
    assert len(old["game.round"]) == (9 if upgraded.release == "c58d04a" else 11)
    for model in old.keys() - DERIVED:
        remaining = {field.name for field in apps.get_model(model)._meta.get_fields()}
        names = {name: name for name in remaining} | RENAMED.get(model, {})
        kept = {pk: {names[name]: row[name] for name in row.keys() & names} for pk, row in old[model].items()}
        assert as_far_as(kept, new[model]) == kept, model


@pytest.mark.parametrize("name", ["Ada", "Ben", "Cyril"])
def test_a_players_cookies_bring_back_their_settings_statistics_games_and_results(upgraded, name):
    player = returning(upgraded, name)
    assert signed_in_as(player) == ("ada" if name == "Ada" else None)
    old_address = re.search(r"http://[\d.:]+", json.dumps(upgraded.seen))[0]
    for path, seen in upgraded.seen["answers"][name].items():
        response = player.get(path)
        assert response.status_code == 200, path
        answer = json.loads(response.text.replace(upgraded.url, old_address))
        if seen.get("kind") == "pack":
            # It is now shared under its pack's title.
            seen = {name: value for name, value in seen.items() if name != "share"}
        assert as_far_as(seen, answer) == seen, path


def test_the_group_the_boards_the_password_and_the_curators_decision_last(upgraded):
    ben = returning(upgraded, "Ben")
    for path, text in [(upgraded.seen["group"], "Kancelária"), ("/leaderboard/?board=all-time", "Ada")]:
        page = ben.get(path)
        assert (page.status_code, text in page.text) == (200, True), path
    accepted(try_sign_in(RemotePlayer(upgraded), "Ada", PASSWORD))
    state = "SELECT state FROM game_answer WHERE edition = 'unlimited' AND word = %s"
    assert upgraded.query(state, upgraded.seen["retired"]) == [("retired",)]
    assert ("Vitajte" in ben.get("/").text) == (upgraded.release != "c58d04a")


@pytest.mark.parametrize(
    ("which", "finished"), [("cleaned_up", True), ("with_leaver", True), ("second", True), ("live", False)]
)
def test_rounds_are_gathered_into_their_series(upgraded, which, finished):
    reader, paths = RemotePlayer(upgraded), upgraded.seen["rounds"][which]
    rounds = [reader.ok(reader.get(f"/api{path}")) for path in paths]
    [path] = {each["series"] for each in rounds}
    series = reader.ok(reader.get(f"/api{path}"))
    assert (series["rounds"], series["finished"]) == (paths, finished)
    firsts = [racer["id"] for each in rounds for racer in each["racers"] if racer["rank"] == 1]
    raced = {racer["id"]: firsts.count(racer["id"]) for each in rounds for racer in each["racers"]}
    assert {line["id"]: line["wins"] for line in series["table"]} == raced


def test_play_goes_on_where_it_stopped(upgraded):
    ada, ben, cyril = (returning(upgraded, name) for name in ("Ada", "Ben", "Cyril"))
    game = cyril.reload({"id": upgraded.seen["unfinished"]})
    assert cyril.play(game, upgraded.answer(game["puzzle"]))["status"] == "won"

    def points(socket):
        state = socket.until(lambda state: state["phase"] == "results")
        return state["round"], state["leg"], {member["name"]: member["points"] for member in state["members"]}

    host, rival = upgraded.racers
    host.guess(upgraded.answer(host.state["game"]["puzzle"]), 2)
    assert points(rival) == (2, 2, {"Ben": 3, "Ada": 3})
    host.send("start", round=3)
    assert rival.until(lambda state: state["round"] == 3)["leg"] == 3

    after_two_series = [player.join(upgraded.seen["rooms"]["finished"]) for player in (ada, ben)]
    assert points(after_two_series[1]) == (6, 3, {"Ada": 4, "Ben": 5})
    for socket in after_two_series:
        socket.close()

    # New rows get ids after the old ones.
    sign_up(newcomer := RemotePlayer(upgraded), "Grace")
    newcomer.open_room()


@pytest.fixture(scope="module", params=["SQLite", "PostgreSQL"])
def in_use(request, tmp_path_factory):
    """A database of today with a player of its own."""
    server = new_server(request, tmp_path_factory.mktemp("in-use"), request.param, "c58d04a")
    server.run("migrate").check_returncode()
    server.run("createsuperuser", "--noinput", "--username=root", "--email=root@example.org").check_returncode()
    server.before = rows(backed_up(server))
    return server


def changed(old, new):
    content = gzip.decompress(BACKUP)
    assert old in content
    return gzip.compress(content.replace(old, new, 1))


@pytest.mark.parametrize(
    ("backup", "reason"),
    [
        (BACKUP[:-200], "not a whole Wordrace backup"),
        (changed(b'"game": "0006_game_revision"', b'"game": "9999_later"'), "upgrade to a newer one"),
        (changed(b'"model": "game.room","pk": ', b'"model": "game.room","pk": 99'), "not a whole Wordrace backup"),
    ],
    ids=["cut short", "from a newer release", "with a row missing"],
)
def test_a_backup_that_cannot_be_restored_changes_nothing(in_use, backup, reason):
    result = restore(in_use, backup, "--replace")
    [line] = result.stderr.decode().splitlines()
    assert (result.returncode, reason in line, "Nothing was changed" in line) == (1, True, True), line
    assert rows(backed_up(in_use)) == in_use.before


def test_it_replaces_a_database_that_is_ahead_of_even_this_release_and_spares_other_programs_tables(in_use):
    in_use.query("CREATE TABLE later_prize (winner integer REFERENCES auth_user (id))")
    in_use.query("INSERT INTO later_prize SELECT id FROM auth_user")
    in_use.query("INSERT INTO django_migrations (app, name, applied) VALUES ('later', '0001_initial', '2030-01-01')")
    in_use.query("INSERT INTO django_content_type (app_label, model) VALUES ('later', 'prize')")
    foreign = ["recipes", "account_invoices", "messages_inbox", "game_night"]
    for table in foreign:
        in_use.query(f"CREATE TABLE {table} AS SELECT 'halušky' AS name")
    result = restore(in_use, BACKUP, "--replace")
    assert result.returncode == 0, result.stderr
    assert tables(backed_up(in_use))["auth.user"] == tables(BACKUP)["auth.user"]
    assert [in_use.query(f"SELECT name FROM {table}") for table in foreign] == [[("halušky",)]] * 4
    in_use.query("CREATE TABLE later_prize (winner integer)")


@pytest.mark.parametrize("release", RELEASES)
def test_an_old_database_can_be_backed_up_as_it_is(release, tmp_path):
    lay_database(server := Server(tmp_path), release)
    assert tables(backed_up(server))["game.game"] == tables(backup_of(release))["game.game"]


def test_an_upgrade_takes_deactivated_accounts_off_the_public_boards(tmp_path):
    lay_database(server := Server(tmp_path), "c58d04a")
    listed = "SELECT DISTINCT listed FROM leaderboard_standing WHERE listed"
    server.query("UPDATE auth_user SET is_active = false")
    assert server.query(listed)
    server.run("migrate").check_returncode()
    assert not server.query(listed)
