from datetime import timedelta
from io import StringIO

import pytest
import time_machine
from django.contrib.auth.models import User
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.utils import timezone

from accounts.models import Player
from game.data import cleanup
from game.data.cleanup import clean_up
from game.models import Room, Round
from game.rooms import presence
from tests.support.seating import start_round

pytestmark = pytest.mark.django_db


def days_later(days):
    return time_machine.travel(timezone.now() + timedelta(days=days))


def test_a_room_goes_thirty_days_after_its_last_visitor_and_its_results_stay(player):
    room = Room.objects.get(code=player.open_room())
    room.seats.update(name="Ada")
    start_round(room.id, room.host_id, 1)
    with days_later(20):
        presence.leave(room.id, room.host_id)
    with days_later(49):
        assert clean_up()["rooms"] == 0
    with days_later(51):
        assert clean_up()["rooms"] == 1
    assert player.ok(player.get(f"/api{Round.objects.get().path}"))["racers"][0]["name"] == "Ada"


def test_a_room_with_someone_in_it_stays_however_old(player):
    Room.objects.get(code=player.open_room()).seats.update(left_at=None)
    with days_later(1000):
        assert clean_up()["rooms"] == 0


def test_only_a_guest_with_nothing_to_lose_goes(player):
    player.play(player.open(), "crane")
    Player.objects.create(user=User.objects.create_user("ada"))
    empty = Player.objects.create()
    with days_later(399):
        assert clean_up()["guests"] == 0
    with days_later(401):
        assert clean_up()["guests"] == 1
    assert not Player.objects.filter(id=empty.id).exists()


def store_sessions(*lives):
    for seconds in lives:
        session = SessionStore()
        session.set_expiry(timezone.now() + timedelta(seconds=seconds))
        session.save()


def test_the_command_works_through_every_batch_of_expired_sessions(monkeypatch):
    monkeypatch.setattr(cleanup, "BATCH", 2)
    store_sessions(*[-1] * 5, 3600)
    call_command("clean_up", stdout=(output := StringIO()))
    assert output.getvalue() == "Removed rooms: 0, sessions: 5, guests: 0\n"
    assert Session.objects.count() == 1
