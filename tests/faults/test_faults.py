"""Two processes, real Redis and PostgreSQL, a room split between them, and something breaks.

No test here is timed. `pytest tests/faults -s` prints how long the screens took to equal the database.
"""

import signal
from contextlib import contextmanager
from types import SimpleNamespace

import httpx
import psutil
import psycopg
import pytest
from redis import Redis as RedisClient

from tests.support.lossy_redis import LossyRedis
from tests.support.players import RemotePlayer
from tests.support.routes import FIXED, ROUTES
from tests.support.screens import Race
from tests.support.servers import Server
from tests.support.services import Postgres, Redis
from tests.support.sites import at_once, running
from tests.support.waiting import wait_for
from tests.support.worlds import World

pytestmark = pytest.mark.slow

# Of a process on PostgreSQL, for its sockets.
DATABASE_THREADS = 2


@pytest.fixture(scope="module", autouse=True)
def idle_race(cluster):
    """Sits on servers of its own while the other tests run."""
    race = Race(cluster, racers=2)
    yield race
    race.end()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The servers start together on an empty database, and share no folder, like containers on two machines."""
    postgres, redis = Postgres(), Redis()
    postgres.start()
    redis.start()
    lossy = LossyRedis(redis)
    environment = {
        "DATABASE_URL": postgres.new_database(),
        "REDIS_URL": lossy.url,
        "SECRET_KEY": "the same for both",
        "WORDRACE_RATE_LIMITS": "off",
    }
    try:
        with running(*[Server(tmp_path_factory.mktemp("faults"), **environment) for _ in range(2)]) as servers:
            yield SimpleNamespace(servers=servers, postgres=postgres, redis=redis, lossy=lossy)
    finally:
        lossy.shutdown()
        redis.stop()
        postgres.remove()


@pytest.fixture
def race(site):
    """One row is on every board."""
    race = Race(site.servers)
    race.guess(race.misses[0])
    race.converge()
    yield race
    race.end()


@pytest.fixture
def report(request, record_property):
    def record(seconds):
        record_property("seconds_to_converge", seconds)
        print(f"\n{request.node.name}: converged in {seconds} s")

    return record


@contextmanager
def guesses_in_flight(race):
    """In the block, each database thread of both processes holds an uncommitted guess, with more queued behind."""
    holder = psycopg.connect(race.database.environment["DATABASE_URL"])
    try:
        holder.execute("SELECT 1 FROM game_room WHERE code = %s FOR UPDATE", [race.code])
        race.guess(*race.misses[1:3])
        waiting = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
        wait_for(lambda: race.database.query(waiting)[0][0] >= 2 * DATABASE_THREADS, "guesses to be in flight")
        yield psutil.Process(holder.info.backend_pid)
    finally:
        holder.close()


def finish(race):
    race.guess(race.answer)
    race.converge()
    for screen in race.screens:
        assert screen.state["answer"] == race.answer
        assert screen.state["phase"] == "results"
        assert {frame["code"] for frame in screen.heard("refused")} <= {"not_started", "unavailable"}


def layers(site):
    return [httpx.get(f"{server.url}/healthz", verify=False).json()["layer"] for server in site.servers]


@pytest.mark.parametrize(("how", "close_code"), [(signal.SIGKILL, None), (signal.SIGTERM, 1012)], ids=["kill", "term"])
def test_a_server_goes_and_its_players_carry_on_at_the_other(site, race, report, how, close_code):
    victim, its_screens = site.servers[1], race.screens[1::2]
    with guesses_in_flight(race):
        victim.process.send_signal(how)
        wait_for(lambda: all(screen.close_codes for screen in its_screens), "sockets to close")
    try:
        report(race.converge())
        assert [screen.close_codes[0] for screen in its_screens] == [close_code] * 3
        finish(race)
    finally:
        victim.process.wait(60)
        victim.start()


def test_play_goes_on_while_redis_is_down_and_messages_flow_again_after(site, race, report):
    with guesses_in_flight(race):
        site.redis.stop()
    try:
        report(race.converge())
        wait_for(lambda: layers(site) == ["degraded"] * 2, "the outage to show")
        solo = RemotePlayer(site.servers[1])
        game = solo.open()
        assert solo.play(game, site.servers[1].answer(game["puzzle"]))["status"] == "won"
        race.guess(race.misses[3])
    finally:
        site.redis.start()
    report(race.converge())
    wait_for(race.messages_cross, "messages to cross")
    assert layers(site) == ["ok"] * 2
    finish(race)
    assert not any(screen.close_codes for screen in race.screens)


def test_redis_holds_only_subscriptions_and_losing_them_costs_nothing(site, race, report):
    [(room,)] = race.database.query("SELECT id FROM game_room WHERE code = %s", race.code)

    def subscribers():
        return sum(count for _, count in client.pubsub_numsub(*client.pubsub_channels(f"*.room.{room}")))

    with RedisClient.from_url(site.redis.url) as client:
        wait_for(lambda: subscribers() == 2, "both processes to subscribe")
        with guesses_in_flight(race):
            # FLUSHALL removes keys and leaves subscriptions, so alone it would test nothing.
            assert client.info("keyspace") == {}
            wipe = client.pipeline().flushall().client_kill_filter(_type="pubsub").pubsub_channels()
            assert wipe.execute() == [True, 2, []]
        report(race.converge())
        wait_for(lambda: subscribers() == 2, "both processes to subscribe again")
    wait_for(race.messages_cross, "messages to cross")
    finish(race)


def test_racers_are_told_to_try_again_while_postgres_is_down_and_lose_nothing(site, race, report):
    with guesses_in_flight(race) as holder:
        # If it went first, the guesses that wait for its lock could still be stored.
        holder.suspend()
        try:
            site.postgres.process.send_signal(signal.SIGINT)
            wait_for(lambda: all(each.heard("refused", code="unavailable") for each in race.screens), "refusals")
        finally:
            holder.resume()
            site.postgres.stop()
            site.postgres.start()
    assert "try again" in race.screens[0].heard("refused", code="unavailable")[0]["message"]
    report(race.converge())
    finish(race)
    assert not any(screen.close_codes for screen in race.screens)


def test_postgres_hangs_and_wakes(site, race, report):
    """Every request is answered while it sleeps, which nothing but a deadline can bring about."""
    player = RemotePlayer(site.servers[0])
    game = player.open()
    requests = [lambda: player.get("/healthz"), lambda: player.get("/stats/"), lambda: player.guess(game, "crane", 1)]
    master = psutil.Process(site.postgres.process.pid)
    master.suspend()
    backends = master.children()
    try:
        for each in backends:
            each.suspend()
        race.guess(race.misses[1])
        for _ in range(2):
            answers = at_once(lambda request: request(), requests * 8)
            assert {answer.status_code for answer in answers} == {503}
            print(f"\nthe slowest 503 took {max(answer.elapsed for answer in answers).total_seconds():.1f} s")
        wait_for(lambda: all(each.heard("refused", code="unavailable") for each in race.screens), "refusals")
    finally:
        for each in [*backends, master]:
            each.resume()
    report(race.converge())
    finish(race)
    assert len(player.ok(player.guess(game, "crane", 1))["rows"]) == 1


def test_every_route_says_try_again_while_postgres_is_down_and_nobody_is_signed_out(site):
    world = World(site.servers[0])
    site.postgres.stop()
    try:
        answers = [
            (route.request, caller, world.ask(caller, route))
            for route in ROUTES
            if route not in FIXED
            for caller in ("guest", "admin")
        ]
    finally:
        site.postgres.start()
    for request, caller, answer in answers:
        # Sending a guest to a sign-in form takes no database.
        if caller == "guest" and answer.status_code < 400 and request.split()[1].startswith(("/account", "/admin/")):
            continue
        # Nor does refusing an address that is no push service's, or writing a time into a calendar.
        if (request, answer.status_code) in [("POST /api/push", 422), ("GET /reminders/daily.ics", 200)]:
            continue
        assert answer.status_code == 503, (request, caller)
        assert "try again" in answer.text
        assert " /api/" not in request or answer.json()["code"] == "unavailable"
    assert world.callers["admin"].get("/admin/").status_code == 200
    assert world.guest.get(f"/api/games/{world.names['game']}").status_code == 200


def test_a_process_that_was_taken_for_dead_has_its_players_connect_again(site, race):
    query, its_screens = site.servers[0].query, race.screens[1::2]
    [(process,)] = query("SELECT process_id FROM game_connection WHERE seat_id = %s", its_screens[0].state["you"])

    def buried():
        query("UPDATE game_process SET seen_at = now() - interval '1 minute' WHERE id = %s", process)
        return not query("SELECT 1 FROM game_connection WHERE process_id = %s", process)

    wait_for(buried, "the other process to write its sockets off")
    wait_for(lambda: all(screen.close_codes == [4000] for screen in its_screens), "its sockets to close")
    finish(race)
    assert all(member["connected"] for member in race.screens[0].state["members"])


def test_a_lost_message_is_repaired_and_so_is_the_last_of_a_round(site, race, report):
    last, *others = race.screens
    site.lossy.to_lose = {"Guessed"}
    race.guess(race.misses[1], screens=[last])
    report(race.converge())
    assert not site.lossy.to_lose
    assert not others[0].heard("row", racer=last.state["you"], row=2)

    race.guess(race.answer, screens=others)
    race.converge()
    site.lossy.to_lose = {"Guessed", "Changed"}
    race.guess(race.answer, screens=[last])
    report(race.converge())
    assert not site.lossy.to_lose
    assert {screen.state["phase"] for screen in race.screens} == {"results"}


def test_no_request_fails_after_postgres_restarted_behind_every_kept_connection(site):
    server = site.servers[0]
    players = at_once(RemotePlayer, [server] * 40)
    games = at_once(lambda player: player.open(), players)
    site.postgres.stop()
    site.postgres.start()
    played = at_once(lambda pair: pair[0].play(pair[1], "crane"), list(zip(players, games, strict=True)))
    assert [len(game["rows"]) for game in played] == [1] * 40


def test_connections_grow_with_neither_sockets_nor_requests(site):
    server = site.servers[0]
    players = at_once(RemotePlayer, [server] * 80)
    code = players[0].open_room()
    sockets = at_once(lambda player: player.join(code), players)
    at_once(lambda player: player.open(), players)
    others = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND pid != pg_backend_pid()"
    assert server.query(others)[0][0] <= 2 * 12
    at_once(lambda socket: socket.close(), sockets)


def test_a_room_that_was_idle_for_a_minute_is_still_live(idle_race, report):
    wait_for(lambda: all(len(each.heard("beat")) >= 4 for each in idle_race.screens), "a minute", seconds=180)
    idle_race.guess(idle_race.misses[0])
    report(idle_race.converge())
    # Rows, and not a repair's `state`: the quiet subscription is alive.
    assert [len(screen.heard("row")) for screen in idle_race.screens] == [2, 2]
    assert not any(screen.close_codes for screen in idle_race.screens)
