from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Player
from core.refusals import Refusal
from game.bots import services as bots
from game.models import Connection, Entry, Room, Seat
from game.rooms import moderating, presence, services as rooms
from game.rooms.joining import Arrival, join
from game.words.names import is_rude
from tests.support.players import LocalPlayer
from tests.support.seating import sit, start, stored, view


@pytest.fixture
def host(player):
    return sit(player, player.open_room(), "Sam")


def arrivals(host, *comers):
    process = uuid4()
    presence.heartbeat(process)
    return [Arrival(host.room_id, player, name, None, uuid4(), process) for player, name in comers]


def names(player, host, part="members"):
    return sorted(each["name"] for each in view(player, host.room.code)[part])


def test_sam_beside_sam_is_told_apart_on_the_results_too(player, friend, host):
    sit(friend, host.room.code, "sam")
    start(host.room.code)
    assert names(player, host) == names(player, host, "racers") == ["Sam", "sam 2"]
    assert stored(friend).name == "sam"


def test_two_in_one_batch_are_told_apart(host):
    comers = [(Player.objects.create(), name) for name in ("Žofia", "žofia", "SAM")]
    assert [each.seat.name for each in join(arrivals(host, *comers))] == ["Žofia", "žofia 2", "SAM 2"]


def test_a_name_is_kept_for_someone_who_has_left(friend, host):
    presence.leave(host.room_id, sit(friend, host.room.code, "Bob").id)
    assert sit(LocalPlayer(), host.room.code, "bob").name == "bob 2"
    assert sit(friend, host.room.code, "Bob").name == "Bob"


def test_people_and_bots_are_told_apart(player, friend, host, monkeypatch):
    monkeypatch.setattr(bots, "CAST", [bots.CAST[0]._replace(name=name, level="easy") for name in ("SAM", "Nova")])
    rooms.add_bot(host.room_id, host.id, "easy")
    sit(friend, host.room.code, "nova")
    assert names(player, host) == ["Nova", "Sam", "nova 2"]


@pytest.mark.parametrize("name", [None, "sam", "sam 2"])
def test_a_return_keeps_its_number_and_reads_no_names(friend, host, name):
    sit(friend, host.room.code, "sam")
    presence.disconnect(list(Connection.objects.values_list("id", flat=True)))
    Player.objects.filter(id=stored(friend).id).update(name=name or "sam")
    back = arrivals(host, (stored(friend), name))
    with CaptureQueriesContext(connection) as statements:
        [seated] = join(back)
    assert seated.seat.name == "sam 2"
    # The lock, the room and the seat.
    assert sum(each["sql"].startswith("SELECT") for each in statements) == 3


def test_a_rude_name_gets_no_seat_and_holds_up_nobody_else(host):
    rude, fine = join(arrivals(host, (Player.objects.create(), "Sh1thead"), (Player.objects.create(), "Dick")))
    assert (rude.code, fine.seat.name, Seat.objects.count()) == ("invalid", "Dick", 2)
    assert not Player.objects.filter(name="Sh1thead").exists()


def test_a_name_is_judged_in_the_language_of_whoever_brings_it(host):
    [english, spanish] = arrivals(host, *((Player.objects.create(), "Gato Negro") for _ in range(2)))
    refused, seated = join([english._replace(language="en"), spanish._replace(language="es")])
    assert (refused.code, seated.seat.name) == ("invalid", "Gato Negro")


@pytest.mark.parametrize("sent", [None, "Kokot"])
def test_a_rude_name_stored_before_gets_in_under_another(host, sent):
    [seated] = join(arrivals(host, (Player.objects.create(name="Kokot"), sent)))
    assert seated.seat.name
    assert not is_rude(seated.seat.name)


def test_a_given_name_is_on_the_results_and_stays_in_that_room_alone(player, friend, host):
    seat = sit(friend, host.room.code, "Meanie")
    start(host.room.code)
    moderating.rename_member(host.room_id, host.id, seat.id)
    given = sit(friend, host.room.code, "Meanie again").name
    assert "Meanie" not in given
    assert names(player, host) == names(player, host, "racers") == sorted([given, "Sam"])
    assert sit(friend, friend.open_room(), None).name == "Meanie"


def test_only_the_host_renames_and_only_in_their_room(friend, host):
    seat, elsewhere = sit(friend, host.room.code, "Bob"), sit(friend, friend.open_room(), "Bob")
    for by, whom, code in [(seat, host, "not_host"), (host, elsewhere, "invalid")]:
        with pytest.raises(Refusal, match=code):
            moderating.rename_member(host.room_id, by.id, whom.id)
    assert not Seat.objects.filter(renamed=True).exists()


def test_someone_who_was_removed_can_be_renamed_on_the_results(friend, host):
    seat = sit(friend, host.room.code, "Meanie")
    start(host.room.code)
    moderating.close_room(host.room_id)
    moderating.rename_member(host.room_id, Room.objects.get().host_id, seat.id)
    assert Entry.objects.get(racer=seat.id).name != "Meanie"
