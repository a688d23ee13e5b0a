from uuid import uuid4

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from hypothesis import HealthCheck, example, given, settings as hypothesis_settings, strategies as st

from accounts.models import Player
from core.refusals import Refusal
from game.models import Connection, Game, Room, Seat
from game.rooms import presence, services as rooms
from game.rooms.joining import Arrival, join
from game.rounds import services as rounds
from game.rules.editions import UNLIMITED
from tests.support.seating import start_round

PROCESS = uuid4()


def arrival(room, player, role=None, name=None):
    return Arrival(room.id, player, name, role, uuid4(), PROCESS)


def room_of(*players):
    room = rooms.create_room(players[0], UNLIMITED, "en", Room.Source.FREE, None)
    join([arrival(room, player) for player in players])
    return room


@pytest.fixture
def players(db):
    presence.heartbeat(PROCESS)
    return [Player.objects.create(name=f"Player {number}") for number in range(6)]


@pytest.fixture
def places(players, settings):
    """A race that everyone has left, one that is under way, and a locked room that has had one and a kick."""
    settings.MAX_RACERS, settings.MAX_SPECTATORS = 3, 1
    deserted, racing, locked = (room_of(*players[:3]) for _ in range(3))
    for room in (racing, locked):
        start_round(room.id, room.host_id, None)
    rooms.hand_over(deserted.id, deserted.host_id, deserted.seats.get(player=players[1]).id)
    deserted.seats.update(gone=True, left_at=timezone.now())
    rounds.stop_round(locked.id, locked.host_id, None)
    rooms.kick(locked.id, locked.host_id, locked.seats.get(player=players[2]).id)
    join([arrival(locked, players[3], "spectator")])
    rooms.lock(locked.id, locked.host_id, True)
    presence.disconnect(list(Connection.objects.values_list("id", flat=True)))
    return [deserted, racing, locked]


def after(batches):
    """What these batches of arrivals leave behind, which is then taken back."""
    with transaction.atomic():
        outcomes = [each for batch in batches for each in join(batch)]
        seats = Seat.objects.values_list("room", "player", "name", "role", "gone", "left_at", "kicked")
        left = {
            "refusals": [each.code if isinstance(each, Refusal) else None for each in outcomes],
            "seats": set(seats),
            "hosts": set(Room.objects.values_list("id", "host__player")),
            "sockets": set(Connection.objects.values_list("id", "seat__room", "seat__player")),
        }
        transaction.set_rollback(True)
    return left


@given(
    st.lists(
        st.tuples(st.integers(0, 2), st.integers(0, 5), st.sampled_from([None, "racer", "spectator"])), max_size=12
    )
)
@example([(0, 1, None), (0, 2, None)])
@example([(0, 4, "racer"), (0, 4, "spectator"), (0, 5, "spectator")])
@hypothesis_settings(max_examples=60, suppress_health_check=list(HealthCheck))
def test_a_crowd_fares_as_it_would_one_by_one(places, players, comers):
    arrivals = [arrival(places[room], players[player], role) for room, player, role in comers]
    assert after([arrivals]) == after([[each] for each in arrivals])


def test_only_a_room_that_let_someone_in_moves_on_and_only_once(places, players):
    _, racing, locked = places
    before = dict(Room.objects.values_list("id", "version"))
    vanished = Room(id=locked.id + 1)
    first, second, kicked, stranger, lost = join(
        [arrival(racing, each) for each in players[:2]]
        + [arrival(locked, players[2]), arrival(locked, players[5]), arrival(vanished, players[0])]
    )
    assert [each.code for each in (kicked, stranger, lost)] == ["kicked", "locked", "not_found"]
    assert dict(Room.objects.values_list("id", "version")) == before | {racing.id: before[racing.id] + 1}
    assert first.version == second.version == before[racing.id] + 1


def test_a_round_that_a_crowd_ends_shows_its_answer_to_a_watcher_in_that_crowd(players):
    room = room_of(players[0])
    start_round(room.id, room.host_id, None)
    join([arrival(room, players[0], "spectator"), arrival(room, players[1], "spectator")])
    assert room.rounds.get().ended_at
    assert Game.objects.get(player=players[1]).shown


def test_many_who_return_take_no_more_statements_than_one(players, django_assert_num_queries):
    places = [room_of(*players) for _ in range(5)]
    one, many = [arrival(places[0], players[0])], [arrival(room, player) for room in places for player in players]
    with CaptureQueriesContext(connection) as alone:
        join(one)
    with django_assert_num_queries(len(alone)):
        join(many)
