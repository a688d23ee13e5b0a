from tests.support.players import RemotePlayer
from tests.support.servers import migrated_database
from tests.support.waiting import wait_for


def connect(server, address):
    owner = RemotePlayer(server)
    group = owner.ok(owner.post("/api/groups", name="Office"))
    owner.ok(owner.call("PATCH", f"/api/groups/{group['id']}", {"chat_url": address}))
    return owner


def test_two_processes_send_each_post_once_and_a_silent_chat_holds_up_no_other(start_server, postgres, redis, listener):
    shared = {"DATABASE_URL": migrated_database(postgres), "REDIS_URL": redis.url, "WORDRACE_RATE_LIMITS": "off"}
    servers = [start_server(WORDRACE_OUTBOUND_HOSTS=listener.host, **shared) for _ in range(2)]
    listener.held.add("/secret-slow")
    connect(servers[0], listener.address("/secret-slow"))
    wait_for(lambda: listener.calls, "the slow chat's call")
    paths = [f"/secret-{number}" for number in range(12)]
    for number, path in enumerate(paths):
        connect(servers[number % 2], listener.address(path))
    wait_for(lambda: all(map(listener.posts, paths)), "the other chats' hellos")
    listener.release.set()
    wait_for(lambda: not servers[0].query("SELECT id FROM accounts_message"), "an empty outbox")
    assert sorted(path for path, *_ in listener.calls) == sorted([*paths, "/secret-slow"])
    assert all("secret" not in each.log.read_text() for each in servers)


def test_a_post_survives_a_restart_and_a_restored_copy_stays_quiet_until_asked(start_server, listener, tmp_path):
    listener.replies["/hook"] = [(503, {"Retry-After": "3600"})]
    server = start_server(WORDRACE_OUTBOUND_HOSTS=listener.host)
    connect(server, listener.address("/hook"))
    wait_for(lambda: server.query("SELECT id FROM accounts_receiver WHERE problem <> ''"), "the first try")
    server.stop()
    server.run("backup", tmp_path / "copy.jsonl.gz")
    server.query("UPDATE accounts_message SET due_at = '2000-01-01'")
    server.start()
    wait_for(lambda: len(listener.posts("/hook")) == 2, "the second try")
    server.stop()

    server.run("restore", "--replace", tmp_path / "copy.jsonl.gz")
    assert (server.query("SELECT paused FROM accounts_receiver"), server.query("SELECT * FROM accounts_message")) == (
        [(1,)],
        [],
    )
    server.run("resume_messages")
    assert server.query("SELECT paused FROM accounts_receiver") == [(0,)]
