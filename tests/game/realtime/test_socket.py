import pytest
from django.db.models import F
from websockets.exceptions import InvalidStatus

from game.models import Room
from game.realtime import housekeeping
from tests.support.players import RemotePlayer, Socket


def test_a_foreign_origin_is_refused_at_the_handshake(party, local_server):
    code = party("Ada").code
    for origin in ("http://elsewhere.example", "http://127.0.0.1:1", "null", "http://["):
        with pytest.raises(InvalidStatus, match="403"):
            Socket(local_server.url, code, {}, origin=origin)


def test_a_page_learns_why_it_is_closed(party, local_server):
    code = party("Ada").code
    assert Socket(local_server.url, code, {}).close_code() == 4401
    assert Socket(local_server.url, code, {"Cookie": "guest=forged"}).close_code() == 4401
    assert RemotePlayer(local_server).connect("NOSUCH").close_code() == 4404


def test_a_code_works_however_it_is_typed(party, local_server):
    code, player = party("Ada").code, RemotePlayer(local_server)
    assert player.get(f"/race/?code= {code[:3].lower()}-{code[3:]} ").headers["Location"] == f"/r/{code}"
    assert "No room has that code" in player.get("/race/?code=nosuch").text
    assert player.get(f"/r/{code}/qr.svg").headers["Content-Type"] == "image/svg+xml"


BAD_FRAMES = [
    "",
    "{",
    "[]",
    "null",
    b"\x00\xff",
    "[" * 8000,
    '{"type": "dance"}',
    '{"type": 7}',
    '{"type": "guess"}',
    '{"type": "guess", "word": 5, "row": 1}',
    '{"type": "guess", "word": "crane", "row": true}',
    '{"type": "guess", "word": "\\ud800rane", "row": 1}',
    '{"type": "join", "role": "king"}',
    '{"type": "join", "name": " "}',
    '{"type": "join", "name": "a\\u0000b"}',
    '{"type": "kick", "member": "nobody"}',
    '{"type": "typing", "letters": "cra"}',
]


def test_bad_frames_are_refused_and_the_socket_lives(party):
    room = party("Ada")
    ada = room.sockets[0]
    answer = room.start()
    for frame in BAD_FRAMES:
        ada.connection.send(frame)
        assert ada.expect("refused")["code"] == "invalid", frame
    assert ada.refusal("guess", word="crane", row=10**18) == "wrong_row"
    assert ada.guess(answer, 1)["status"] == "won"


def test_commands_before_joining_are_refused(party, local_server):
    socket = RemotePlayer(local_server).connect(party("Ada").code)
    refusals = [socket.refusal(command, word="crane", row=1) for command in ("guess", "start", "sync")]
    assert refusals == ["not_racing", "not_host", "invalid"]


def test_a_quiet_socket_gets_a_beat(party, monkeypatch):
    monkeypatch.setattr(housekeeping, "BEAT_SECONDS", 0.1)
    ada = party("Ada").sockets[0]
    assert ada.expect("beat")["version"] == ada.state["version"]


def test_the_server_repairs_a_change_that_it_never_heard_of(party):
    room = party("Ada")
    Room.objects.filter(code=room.code).update(locked=True, version=F("version") + 1)
    assert room.sockets[0].expect("state", locked=True)["phase"] == "lobby"
