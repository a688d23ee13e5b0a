import json

import pytest
from django.utils import timezone
from websockets.sync.client import connect

from accounts.models import Player
from game.models import Connection, Room, Seat
from tests.support.local_server import racer, results
from tests.support.players import RemotePlayer, misses
from tests.support.waiting import DEADLINE


@pytest.fixture
def hall(party):
    """Ada takes whole states, Bob and Cy take changes, and sixty more have a seat."""
    room = party("Ada")
    stored, process = Room.objects.get(code=room.code), Connection.objects.get(seat=room.sockets[0].id).process
    players = Player.objects.bulk_create(Player() for _ in range(60))
    seats = Seat.objects.bulk_create(Seat(room=stored, player=each, name="Extra") for each in players)
    Connection.objects.bulk_create(Connection(id=seat.id, seat=seat, process=process) for seat in seats)
    room.seat("Bob", changes=True)
    room.seat("Cy", changes=True)
    return room


def without_clock(state):
    return state | {"now": None}


@pytest.mark.parametrize("format", ["classic", "sprint"])
def test_changes_are_small_and_add_up_to_the_state(hall, format):
    ada, bob, cy = hall.sockets
    answer = hall.start(format=format)
    bob.guess(misses(answer)[0], 1)
    for act in (lambda: ada.player.hint(ada.state["game"], 1), lambda: hall.seat("Late", "spectator")):
        cy.current()
        act()
        assert len(json.dumps(cy.expect("changes"))) < len(json.dumps(cy.state)) / 15
    bob.guess(answer, 2)
    ada.guess(misses(answer)[1], 1)
    ada.send("end")
    for each in (bob, cy):
        picture = without_clock(results(each))
        assert picture == without_clock(each.current())
    assert racer(bob.state, "Ada")["rows"][0]["word"] == misses(answer)[1]
    assert [word for word in (answer, *misses(answer)[:2]) if f'"{word}"' in "".join(cy.received)] == []
    assert '"changes"' not in "".join(ada.received)


def test_those_who_came_together_keep_their_order(hall):
    Seat.objects.filter(name="Extra").update(present_since=timezone.now())
    order = [member["id"] for member in hall.sockets[0].current()["members"] if member["name"] == "Extra"]
    hall.seat("Late")
    members = hall.sockets[0].current()["members"]
    assert [member["id"] for member in members if member["name"] == "Extra"] == sorted(order)


def test_reactions_come_as_counts_to_everyone(hall):
    ada, bob, cy = hall.sockets
    for _ in range(20):
        bob.send("react", emoji="👏")
    frames = []
    while sum(frame["counts"]["👏"] for frame in frames) < 20:
        frames.append(cy.expect("reactions"))
    assert frames[0]["first"][0] == {"member": bob.id, "emoji": "👏"}
    assert ada.expect("reactions") == frames[0]
    assert len(frames) < 20


@pytest.mark.parametrize("compression", ["deflate", None])
def test_a_big_state_is_compressed_for_a_client_that_offers_it(hall, local_server, compression):
    cookie = f"guest={RemotePlayer(local_server).http.cookies['guest']}"
    address = f"ws://127.0.0.1:{local_server.port}/ws/rooms/{hall.code}"
    with connect(
        address, origin=local_server.url, additional_headers={"Cookie": cookie}, compression=compression, proxy=None
    ) as socket:
        wire, take = [], socket.protocol.receive_data
        socket.protocol.receive_data = lambda data: wire.append(data) or take(data)
        socket.send('{"type": "join"}')
        text = socket.recv(DEADLINE)
    assert len(json.loads(text)["members"]) == 64
    assert (len(b"".join(wire)) < len(text) / 3) == bool(compression)
