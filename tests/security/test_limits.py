"""Each limit, on both ASGI servers. Tests are told apart by the address that the trusted proxy, 127.0.0.1, reports."""

import http.client
import itertools
import json
import socket
from contextlib import closing, suppress

import httpx
import psutil
import pytest
from django.conf import settings
from websockets.client import ClientProtocol
from websockets.exceptions import InvalidStatus
from websockets.uri import parse_uri

from tests.support.accounts import PASSWORD, new_name, sign_up
from tests.support.players import LocalPlayer, RemotePlayer
from tests.support.servers import Server
from tests.support.sites import connect_as, running, socket_headers
from tests.support.waiting import DEADLINE, wait_for

_addresses = (f"192.0.2.{number}" for number in itertools.count(1))
LOWERED = {
    "WORDRACE_LIMIT_GUESTS": "3/3600",
    "WORDRACE_LIMIT_ROOMS": "3/3600",
    "WORDRACE_LIMIT_PUZZLES": "3/3600",
    "WORDRACE_LIMIT_MISSES": "3/3600",
    # The usual counts, in windows that a slow machine cannot outlast.
    "WORDRACE_LIMIT_MESSAGES": "30/3600",
    "WORDRACE_LIMIT_TYPING": "150/3600",
    "WORDRACE_MAX_SOCKETS": "3",
    "WORDRACE_MAX_STALL_SECONDS": "2",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("limits")


@pytest.fixture(scope="module", params=[pytest.param(name, marks=pytest.mark.slow) for name in ("uvicorn", "daphne")])
def strict(request, folder):
    server = Server(folder, daphne=request.param == "daphne", WORDRACE_TRUSTED_PROXIES="127.0.0.1", **LOWERED)
    with running(server):
        yield server


def newcomer(server, address=None):
    return RemotePlayer(server, **{"X-Forwarded-For": address or next(_addresses)})


def joined(player, code):
    connection = connect_as(player, code)
    connection.send("join", name=player.name)
    connection.expect("state")
    return connection


def statuses(requests):
    return [response.status_code for response in requests]


def test_a_frame_may_have_eight_kilobytes_and_no_more(strict):
    player = newcomer(strict)
    with closing(joined(player, player.open_room())) as client:
        client.connection.send('{"type": "sync"}'.ljust(8192))
        client.expect("state")
        for frame in ['{"type": "sync"}'.ljust(8193), json.dumps("ô" * 5000, ensure_ascii=False)]:
            client.connection.send(frame)
            assert client.expect("refused")["code"] == "too_large"
        client.sync()


def test_messages_and_typing_are_counted_apart(strict):
    player = newcomer(strict)
    with closing(joined(player, player.open_room())) as client:
        for _ in range(150):
            client.send("typing", letters=1)
        for _ in range(29):
            client.sync()
        assert client.refusal("sync") == "too_many"
        assert client.refusal("typing", letters=1) == "too_many"


def test_sockets_are_capped_by_address_and_a_closed_one_makes_room(strict):
    player, neighbour = newcomer(strict), newcomer(strict)
    code = player.open_room()
    clients = [joined(player, code) for _ in range(3)] + [joined(neighbour, code)]
    assert connect_as(player, code).close_code() == 4429
    for client in clients:
        client.close()
    wait_for(lambda: connect_as(player, "NOROOM").close_code() == 4404, "the sockets to be forgotten")


@pytest.mark.parametrize(
    ("path", "body"),
    [("/api/rooms", {"mode": "free"}), ("/api/puzzles", {"word": "horse"})],
    ids=["rooms", "puzzles"],
)
def test_new_rooms_and_puzzles_are_capped(strict, path, body):
    player = newcomer(strict)
    assert statuses(player.post(path, edition="unlimited", **body) for _ in range(4)) == [200, 200, 200, 429]
    assert player.post(path, edition="unlimited", **body).json()["code"] == "too_many"


def test_new_guests_are_capped_and_an_ipv6_network_is_one_address(strict):
    guests = [newcomer(strict, f"2001:db8::{number}") for number in range(1, 5)]
    assert statuses(each.call("PATCH", "/api/me", {"hard": True}) for each in guests) == [200, 200, 200, 429]
    assert guests[0].call("PATCH", "/api/me", {"hard": False}).status_code == 200


def test_codes_and_names_cannot_be_tried_one_after_another(strict):
    owner, prober = newcomer(strict), newcomer(strict)
    code, puzzle = owner.open_room(), owner.challenge("horse")
    assert statuses([prober.get("/r/BBBBBB"), prober.get("/p/bbbbbbbb")]) == [404, 404]
    assert connect_as(prober, "BBBBBB").close_code() == 4404
    # From here a right one is refused just as a wrong one is, on every route.
    hits = [prober.get(path) for path in (f"/r/{code}", f"/r/{code}/qr.svg", f"/p/{puzzle}")]
    hits += [prober.post(path, puzzle=puzzle) for path in ("/api/games", "/api/rooms")]
    assert statuses(hits) == [429] * 5
    assert not prober.get(f"/race/?code={code}").is_redirect
    assert connect_as(prober, code).close_code() == 4429
    assert owner.get(f"/r/{code}").status_code == 200


def test_only_the_trusted_proxy_is_believed_about_an_address(strict):
    def misses(client, prefix=""):
        claims = [{"X-Forwarded-For": next(_addresses) + prefix} for _ in range(4)]
        return statuses(client.get(f"{strict.url}/r/BBBBBB", headers=claim, timeout=DEADLINE) for claim in claims)

    with httpx.Client(transport=httpx.HTTPTransport(local_address="127.0.0.2")) as direct, httpx.Client() as proxy:
        assert misses(direct) == [404, 404, 404, 429]
        assert misses(proxy) == [404] * 4
        # What a client wrote before the proxy's own entry counts for nothing.
        assert misses(proxy, ", 198.51.100.1") == [404, 404, 404, 429]


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(
    ("path", "size", "status"),
    [
        ("/api/games", 65536, 200),
        ("/api/games", 65537, 413),
        ("/accounts/login/", 65537, 413),
        ("/admin/login/", 5 * 2**20, 200),
        ("/admin/login/", 6 * 2**20, 413),
    ],
)
def test_bodies_are_bounded_whether_or_not_they_declare_a_length(strict, path, size, status, chunked):
    player = newcomer(strict)
    body = b'{"edition": "unlimited", "mode": "daily"}'.ljust(size)
    headers = {"X-CSRFToken": player.http.cookies["csrftoken"], "Content-Type": "application/json"}
    response = player.http.post(path, content=iter([body]) if chunked else body, headers=headers)
    assert response.status_code == status
    assert ("too much to send" in response.text) == (status == 413)


def test_a_huge_body_is_refused_before_it_is_sent(server):
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=DEADLINE)) as connection:
        connection.request("POST", "/api/games", headers={"Content-Length": str(2**30)})
        assert json.load(connection.getresponse())["code"] == "too_large"


@pytest.mark.parametrize("keeps_sending", [False, True])
def test_a_client_that_stops_reading_is_cut_off_and_its_room_goes_on(strict, keeps_sending):
    host, deaf = newcomer(strict), newcomer(strict)
    code = host.open_room()
    process = psutil.Process(strict.process.pid)
    with closing(joined(host, code)) as watcher, socket.socket() as raw:
        protocol = open_by_hand(raw, strict, code, socket_headers(deaf))

        def say(frame):
            protocol.send_text(json.dumps(frame).encode())
            raw.sendall(b"".join(protocol.data_to_send()))

        def is_held_by_server():
            return raw.getsockname() in [each.raddr for each in process.net_connections()]

        say({"type": "join", "name": "Deaf"})
        watcher.until(lambda state: len(state["members"]) == 2)
        assert is_held_by_server()
        memory = process.memory_info().rss
        # A refusal repeats the frame's type, so each of these puts 8 KB into the server's buffers.
        with suppress(ConnectionError):
            for _ in range(20_000 if keeps_sending else 900):
                say({"type": "x" * 8000})
        assert watcher.sync()["phase"] == "lobby"
        watcher.until(lambda state: not state["members"][1]["connected"])
        wait_for(lambda: not is_held_by_server(), "the connection to be cut")
        assert process.memory_info().rss - memory < 50 * 2**20


def open_by_hand(raw, server, code, headers):
    """A client library would read in the background."""
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    raw.settimeout(DEADLINE)
    raw.connect(("127.0.0.1", server.port))
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/ws/rooms/{code}"), origin=server.url)
    request = protocol.connect()
    request.headers.update(headers)
    protocol.send_request(request)
    raw.sendall(b"".join(protocol.data_to_send()))
    while not protocol.events_received():
        protocol.receive_data(raw.recv(4096))
    return protocol


@pytest.mark.parametrize(
    "origin", ["https://elsewhere.example", "http://127.0.0.1:1", "null", "{url}.elsewhere.example", "http://["]
)
def test_a_socket_from_a_foreign_origin_is_refused_at_the_handshake(strict, origin):
    player = newcomer(strict)
    with pytest.raises(InvalidStatus, match=r"403|400"):  # Daphne itself answers a malformed one.
        connect_as(player, player.open_room(), origin.format(url=strict.url))


def test_logs_hold_no_answer_cookie_or_password(strict):
    sign_up(player := newcomer(strict), new_name())
    player.play(player.open(puzzle=player.challenge("zebra")), "zebra")
    player.http.post("/accounts/login/", data={"login": "ada", "password": PASSWORD})
    joined(player, player.open_room()).close()
    log = strict.log.read_text()
    assert "CSRF" in log
    assert [each for each in ["zebra", "zelen", *player.http.cookies.values()] if each in log] == []


def test_turning_the_limits_off_lifts_the_message_rate(server):
    player = RemotePlayer(server)
    with closing(player.join(player.open_room())) as client:
        assert [client.sync()["phase"] for _ in range(100)] == ["lobby"] * 100


@pytest.mark.django_db
def test_a_class_of_thirty_behind_one_address_meets_no_cap():
    for pupil in [LocalPlayer() for _ in range(30)]:
        assert statuses(pupil.get(f"/r/TYPO{number}/qr.svg") for number in range(3)) == [404] * 3
        assert pupil.get(f"/r/{pupil.open_room()}/qr.svg").status_code == 200
        pupil.open(puzzle=pupil.challenge("horse"))
    assert settings.MAX_SOCKETS >= 30 * 10
