"""A round starts while one of its racers signs in. Whichever is first, both succeed and the racer keeps their game."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from accounts.data.merging import merge
from accounts.models import Player
from game.data import merging
from game.models import Entry, Room
from game.rounds import starting
from tests.support.seating import start_round
from tests.support.waiting import wait_for

pytestmark = pytest.mark.postgresql


def in_a_thread(threads, work):
    def run():
        try:
            return work()
        finally:
            connection.close()

    return threads.submit(run)


@pytest.mark.parametrize("mode", ["daily", "free"])
@pytest.mark.parametrize("paused", [(merging, "_move_games"), (starting, "_store_round")], ids=["merge", "start"])
def test_a_start_and_a_merge_at_once(party, outsider, monkeypatch, mode, paused):
    room = party("Ada", "Bob", mode=mode)
    ada, bob = room.sockets
    bob.player.open(mode="daily")
    room_id, guest, account = (
        Room.objects.get(code=room.code).id,
        Player.objects.get(seats=bob.id),
        Player.objects.create(),
    )
    acts = {
        merging: lambda: merge(guest, account),
        starting: lambda: start_round(room_id, Room.objects.get(id=room_id).host_id, 1),
    }
    module, step = paused
    first, [second], original, others = acts.pop(module), acts.values(), getattr(module, step), []
    outsider.autocommit = True

    def is_waiting():
        waits = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()"
        return others[0].done() or outsider.execute(waits).fetchone()[0]

    def let_the_other_in(*arguments):
        result = original(*arguments)
        if not others:
            others.append(in_a_thread(threads, second))
            wait_for(is_waiting, "the other to get as far as it can")
        return result

    monkeypatch.setattr(module, step, let_the_other_in)
    with ThreadPoolExecutor(2) as threads:
        in_a_thread(threads, first).result()
        others[0].result()
    game = Entry.objects.get(racer=bob.id).game
    assert (game.player_id, game.duplicate) == (account.id, False)
    assert len(ada.until(lambda state: state["round"])["racers"]) == 2
