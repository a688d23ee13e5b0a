import pytest
from django.db.models import F
from django.forms import model_to_dict

from game.guesses import services as guesses
from game.models import Game, Room, Round, Seat
from tests.support.local_server import results
from tests.support.players import misses
from tests.support.waiting import wait_for

pytestmark = pytest.mark.postgresql


@pytest.fixture
def in_threads(monkeypatch):
    """The names of the steps for which a guess has gone to a thread."""
    steps = []
    for step in (guesses.submit_guess, guesses.store_last_guess):
        monkeypatch.setattr(
            guesses, step.__name__, lambda *given, step=step: steps.append(step.__name__) or step(*given)
        )
    return steps


@pytest.mark.parametrize(("settings", "threads"), [({}, 1), ({"closing": 60}, 2)], ids=["plain", "closing time"])
def test_only_a_guess_that_sets_more_off_needs_a_thread(party, in_threads, settings, threads):
    room = party("Ada", "Bob", "Cy")
    answer = room.start(**settings)
    for racer in room.sockets:
        racer.guess(misses(answer)[0], 1)
        racer.guess(answer, 2)
        for each in room.sockets:
            each.sync()
    assert [each["rank"] for each in results(room.sockets[0])["racers"]] == [1, 2, 3]
    assert in_threads == ["store_last_guess"] * threads


def test_a_game_is_stored_alike_from_a_socket_and_over_http(party):
    room = party("Ada", "Bob", "Cy")
    ada, bob, _ = room.sockets
    answer = room.start()
    with pytest.MonkeyPatch.context() as patch:
        now = guesses.timezone.now()
        patch.setattr(guesses.timezone, "now", lambda: now)
        for row, word in enumerate([misses(answer)[0], answer], 1):
            ada.guess(word, row)
            bob.player.ok(bob.player.guess(bob.state["game"], word, row))
    games = [model_to_dict(Game.objects.get(id=each.state["game"]["id"]), exclude=["player"]) for each in (ada, bob)]
    assert games[0] == games[1]
    assert (games[0]["finished_at"], games[0]["counts"]) == (now, True)


def test_a_round_ends_though_the_process_has_not_heard_that_the_other_racer_left(party):
    room = party("Ada", "Bob")
    ada, bob = room.sockets
    answer = room.start()
    Seat.objects.filter(id=bob.id).update(gone=True)
    Room.objects.filter(code=room.code).update(version=F("version") + 1)
    ada.guess(answer, 1)
    assert Round.objects.get(room__code=room.code).ended_at


def test_a_round_ends_when_everyone_finishes_at_the_same_moment(party):
    room = party("Ada", "Bob", "Cy", "Dee")
    for _ in range(10):
        answer = room.start()
        for racer in room.sockets:
            racer.send("guess", word=answer, row=1)
        assert sorted(each["rank"] is None for each in results(room.sockets[0])["racers"]) == [False] * 4


def test_a_guess_waits_for_a_locked_room_and_holds_up_no_other(party, outsider, in_threads):
    held, *others = (party("Ada") for _ in range(3))
    words = [misses(room.start())[0] for room in (held, *others)]
    outsider.execute("SELECT FROM game_room WHERE code = %s FOR UPDATE", [held.code])
    held.sockets[0].send("guess", word=words[0], row=1)
    wait_for(lambda: in_threads, "the guess to make way")
    for room, word in zip(others, words[1:], strict=True):
        room.sockets[0].guess(word, 1)
    assert Game.objects.get(id=held.sockets[0].state["game"]["id"]).guesses == []
    outsider.rollback()
    assert held.sockets[0].expect("row")["word"] == words[0]
