"""When the last racers finish together, their round is ended just after their guesses are stored."""

import pytest

from game.guesses import services as guesses
from game.models import Round
from tests.support.local_server import results


@pytest.fixture
def ending_is_lost(monkeypatch):
    """As if each had seen the other playing, and the process had died before it could end the round."""
    monkeypatch.setattr(guesses, "_sets_more_off", lambda *_: False)
    monkeypatch.setattr(guesses, "end_if_nobody_is_awaited", lambda *_: None)


def test_a_round_that_was_left_open_is_ended(party, ending_is_lost):
    room = party("Ada", "Bob")
    answer = room.start()
    for racer in room.sockets:
        racer.guess(answer, 1)
    assert [each["rank"] for each in results(room.sockets[1])["racers"]] == [1, 2]


def test_a_round_has_ended_by_the_time_that_its_last_row_is_shown(party):
    room = party("Ada", "Bob", "Cy")
    for _ in range(5):
        answer = room.start()
        for racer in room.sockets:
            racer.send("guess", word=answer, row=1)
        room.sockets[0].until(lambda state: all(each["status"] == "won" for each in state["racers"]))
        assert not Round.objects.filter(room__code=room.code, ended_at=None)
