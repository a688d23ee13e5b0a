"""An hour's sprint with bots is the most work that one host can ask for."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.models import BotMove, Entry, Room
from game.rooms import presence, services as rooms
from game.rooms.records import room_records
from game.rounds import lineups, starting
from tests.support.players import LocalPlayer
from tests.support.seating import sit, start


@pytest.fixture
def host(player):
    seat = sit(player, player.open_room(), "Ada")
    rooms.configure(seat.room_id, seat.id, rooms.Settings(format="sprint", time_limit=3600))
    for _ in range(2):
        rooms.add_bot(seat.room_id, seat.id, "hard")
    return seat


def test_each_bot_is_planned_once_however_many_join_meanwhile(host, monkeypatch):
    plan, draw_up, planned, latecomers = lineups.plan, starting.draw_up, [], ["Bob", "Cy"]

    def draw_while_someone_joins(room):
        lineup = draw_up(room)
        if latecomers:
            sit(LocalPlayer(), room.code, latecomers.pop())
        return lineup

    monkeypatch.setattr(starting, "draw_up", draw_while_someone_joins)
    monkeypatch.setattr(lineups, "plan", lambda seat, *more: planned.append(seat.id) or plan(seat, *more))
    answers = [start(host.room.code), *Room.objects.get().round.later_words]
    assert (len(planned), Entry.objects.count()) == (2, 5)
    last_rows = {move.stage: move.word for move in BotMove.objects.filter(racer=planned[0]).order_by("due_at")}
    assert sum(word == answers[board - 1] for board, word in last_rows.items()) > len(last_rows) * 0.8


def test_a_room_is_read_with_only_the_moves_on_its_bots_current_boards(host):
    start(host.room.code)
    assert {move.stage for move in room_records([host.room_id])[host.room_id].bot_moves} == {1}


def test_its_end_plays_the_bots_games_as_stored_without_a_statement_for_each_move(host):
    start(host.room.code)
    stored = list(BotMove.objects.order_by("racer", "due_at").values_list("racer", "stage", "word"))
    with CaptureQueriesContext(connection) as queries:
        presence.leave(host.room_id, host.id)
    statements = len(queries)
    boards = Entry.objects.exclude(bot="").select_related("game__puzzle").order_by("racer", "stage")
    assert [(entry.racer, entry.stage, word) for entry in boards for word in entry.game.words] == stored
    assert len({entry.game.puzzle for entry in boards}) == max(entry.stage for entry in boards)
    assert not any(entry.game.puzzle.sealed for entry in boards)
    assert statements < len(stored) / 2
