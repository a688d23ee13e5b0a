from datetime import timedelta

import pytest
from django.utils import timezone

from game.analysis.queries import crowd_on
from game.data.cleanup import clean_up
from game.models import BotMove, Game, Puzzle, Room
from game.rooms import presence
from tests.support.local_server import racer, results
from tests.support.waiting import wait_for


def with_bots(room, *levels):
    host = room.sockets[0]
    for level in levels:
        host.send("add_bot", level=level)
    return [member for member in host.current()["members"] if member["bot"]]


def moves_of(bot):
    return list(BotMove.objects.filter(racer=bot["id"]).order_by("due_at"))


def test_a_room_takes_eight_bots_between_rounds_and_none_is_ever_host(party):
    room = party("Ada")
    [ada] = room.sockets
    assert ada.refusal("add_bot", level="godlike") == "invalid"
    bots = with_bots(room, *["easy"] * 8)
    assert len({bot["name"] for bot in bots}) == 8
    assert ada.refusal("add_bot", level="easy") == ada.refusal("hand_over", member=bots[0]["id"]) == "room_rules"
    ada.send("kick", member=bots[0]["id"])
    room.start()
    assert [each["bot"] for each in ada.state["racers"]] == [False] + [True] * 7
    assert ada.refusal("add_bot", level="easy") == "room_rules"
    bob = room.seat("Bob", "spectator")
    ada.send("leave")
    assert results(bob)["host"] == bob.id
    assert bob.refusal("start") == "room_rules"


def test_each_row_comes_when_it_is_due_and_no_sooner_even_after_a_restart(party, local_server, clock):
    room = party("Ada")
    [ada], [bot] = room.sockets, with_bots(room, "easy")
    clock.move_to(timezone.now(), tick=False)
    room.start(format="sprint")
    first, second, *_ = moves_of(bot)
    clock.move_to(first.due_at - timedelta(seconds=1))
    assert ada.expect("typing")["letters"] == {bot["id"]: 4}
    assert [racer(ada.current(), bot["name"])[field] for field in ("rows", "status", "seconds")] == [
        [],
        "playing",
        None,
    ]
    clock.move_to(first.due_at)
    assert ada.expect("row", racer=bot["id"], row=1)["word"] is None
    local_server.stop()
    clock.move_to(second.due_at)
    local_server.start()
    ada = room.seat(ada.player)
    ada.until(lambda state: len(racer(state, bot["name"])["rows"]) == second.row)
    played = Game.objects.filter(entries__racer=bot["id"]).order_by("opened_at")
    assert [word for game in played for word in game.words] == [first.word, second.word]


@pytest.mark.parametrize(("edition", "language"), [("unlimited", "en"), ("daily-word", "sk"), ("daily-word", "cs")])
def test_nobody_waits_for_a_bot_and_its_game_ends_as_stored(party, edition, language):
    room = party("Ada", edition=edition, language=language, mode="daily")
    [ada], [bot] = room.sockets, with_bots(room, "medium")
    answer = room.start(hard=True)
    stored = [move.word for move in moves_of(bot)]
    puzzle = Puzzle.objects.get(key=ada.state["game"]["puzzle"])
    players = crowd_on(puzzle).players
    ada.guess(answer, 1)
    shown = racer(results(ada), bot["name"])
    assert ([row["word"] for row in shown["rows"]], shown["hints"]) == (stored, 0)
    assert (shown["status"], shown["rank"]) == (("won", 2) if answer in stored else ("lost", None))
    assert (crowd_on(puzzle).players, moves_of(bot)) == (players + 1, [])


def test_a_host_who_ends_the_round_cuts_the_bots_off_too(party, clock):
    room = party("Ada")
    [ada], [bot] = room.sockets, with_bots(room, "hard")
    clock.move_to(timezone.now(), tick=False)
    room.start()
    ada.send("end")
    assert [racer(results(ada), bot["name"])[field] for field in ("status", "rows")] == ["did_not_finish", []]


def test_a_bots_solve_does_not_start_the_closing_time(party, clock):
    room = party("Ada")
    [ada], bots = room.sockets, with_bots(room, *["hard"] * 4)
    answer = room.start(closing=30)
    solved_at = min(move.due_at for bot in bots for move in moves_of(bot) if move.word == answer)
    assert ada.current()["ends_at"] is None
    clock.move_to(solved_at)
    assert ada.until(lambda state: any(each["solved"] for each in state["racers"]))["ends_at"] is None
    assert ada.current()["ends_at"] is None


def test_a_bot_sprints_word_after_word(party, clock):
    room = party("Ada")
    [ada], [bot] = room.sockets, with_bots(room, "hard")
    room.start(format="sprint", time_limit=600)
    clock.shift(600)
    shown = racer(results(ada), bot["name"])
    assert (shown["solved"] >= 5, shown["rank"]) == (True, 1)


def test_bots_stay_connected_but_keep_no_room_from_being_cleaned_up(party, clock):
    room = party("Ada")
    with_bots(room, "easy")
    presence.free_unconnected_seats()
    assert room.sockets[0].current()["members"][1]["connected"]
    room.sockets[0].send("leave")
    room.sockets[0].close_code()
    clock.shift(timedelta(days=31))
    wait_for(lambda: clean_up() and not Room.objects.filter(code=room.code).exists(), "the clean-up")
