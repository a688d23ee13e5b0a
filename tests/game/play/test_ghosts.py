import time_machine

from game.models import Room
from game.rounds import services as rounds
from tests.support import seating
from tests.support.players import misses
from tests.support.puzzles import answer_of

DAY = 86400


def ghost_of(game, viewer):
    return viewer.ok(viewer.get(f"/api/ghosts/{game['id']}"))


def start_race(racer, clock, spectator=None):
    """Gives the room, the racer's game and its answer, at the moment when the countdown ends."""
    code = racer.open_room()
    seating.sit(racer, code, "Ada")
    if spectator:
        seating.sit(spectator, code, "Bo", "spectator")
    answer = seating.start(code)
    room = Room.objects.get(code=code)
    clock.move_to(room.round.starts_at)
    return room, seating.view(racer, code)["game"], answer


def test_the_days_between_a_round_and_finishing_alone_are_on_nobodys_clock(player, friend):
    with time_machine.travel("2027-01-10 08:00Z", tick=False) as clock:
        room, game, answer = start_race(player, clock)
        clock.shift(5)
        game = player.play(game, misses(answer)[0])
        rounds.stop_round(room.id, room.host_id, None)
        other = friend.play(friend.open(puzzle=game["puzzle"]), answer)
        clock.shift(3 * DAY)
        assert ghost_of(other, player)["your_seconds"] == 305
        player.play(game, answer)
        assert ghost_of(game, friend)["times"] == [5, 305]


def test_a_game_left_untouched_in_an_old_round_is_timed_from_when_it_is_opened_again(player, friend):
    with time_machine.travel("2027-01-10 08:00Z", tick=False) as clock:
        room, game, answer = start_race(player, clock)
        rounds.stop_round(room.id, room.host_id, None)
        clock.shift(3 * DAY)
        game = player.open(puzzle=game["puzzle"])
        clock.shift(7)
        player.play(game, answer)
        assert ghost_of(game, friend)["times"] == [7]


def test_both_sides_are_told_of_a_spectator_who_was_shown_the_answer(player, friend):
    with time_machine.travel("2027-01-10 08:00Z", tick=False) as clock:
        _, raced, answer = start_race(player, clock, spectator=friend)
        player.play(raced, answer)
        copied = friend.play(friend.open(puzzle=raced["puzzle"]), answer)
        ghosts = ghost_of(raced, friend), ghost_of(copied, player)
    assert [(ghost["knew_answer"], ghost["you_knew_answer"]) for ghost in ghosts] == [(False, True), (True, False)]


def test_the_sender_is_told_once_how_a_friend_did(player, friend):
    sent = player.open()
    player.play(sent, answer_of(sent))
    friend.ok(friend.call("PATCH", "/api/me", {"name": "Ben"}))
    theirs = friend.open(puzzle=sent["puzzle"], ghost=sent["id"])
    assert "Ben" not in player.get("/").text
    friend.play(theirs, misses(answer_of(sent))[0], answer_of(sent))
    assert "<bdi>Ben</bdi> got the word you sent in 2." in player.get("/").text
    assert "Ben" in player.get("/sent/").text
    assert "Ben" not in player.get("/").text
