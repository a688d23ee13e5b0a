from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from core.refusals import Refusal
from game.models import Room, Round
from tests.support.accounts import accepted, administrator, submit
from tests.support.seating import sit, start

ROOMS = "/admin/game/room/"


@pytest.fixture
def racing(player):
    seat = sit(player, code := player.open_room(), "Žofia")
    start(code)
    return seat.room


def test_a_room_is_found_by_its_code_or_its_people(player, racing):
    player.open_room()
    admin = administrator()
    for typed in (racing.code.lower(), "zofia"):
        assert list(admin.get(f"{ROOMS}?q={typed}").context["cl"].result_list) == [racing]
    assert "Žofia" in admin.get(f"{ROOMS}{racing.id}/change/").text


def test_a_closed_room_ends_its_round_and_lets_nobody_in(player, friend, racing):
    accepted(submit(administrator(), ROOMS, action="close", _selected_action=racing.id))
    assert Round.objects.get().ended_at
    for who in (player, friend):
        with pytest.raises(Refusal, match="closed"):
            sit(who, racing.code, "Ada")


def test_an_upgrade_tells_a_room_that_was_closed_from_one_that_is_locked(player, racing):
    locked = sit(player, player.open_room(), "Ada").room
    Room.objects.update(locked=True)
    racing.seats.update(kicked=True)
    import_module("game.migrations.0019_keeping_order").mark_closed_rooms(apps, connection.schema_editor())
    assert dict(Room.objects.values_list("id", "closed")) == {racing.id: True, locked.id: False}


def test_a_closed_match_is_sent_nobody_more(player, friend):
    code = player.ok(player.post("/api/matches", edition="unlimited"))["code"]
    accepted(submit(administrator(), ROOMS, action="close", _selected_action=Room.objects.get().id))
    assert code not in {each.ok(each.post("/api/matches", edition="unlimited"))["code"] for each in (player, friend)}


def test_a_deleted_room_leaves_its_results_and_no_sealed_word(player, racing):
    accepted(submit(administrator(), f"{ROOMS}{racing.id}/delete/", post="yes"))
    round = Round.objects.get()
    assert (player.get(racing.path).status_code, player.get(round.path).status_code) == (404, 200)
    assert not round.puzzle.sealed
