from uuid import uuid4

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Player
from game.models import Connection, Game, Puzzle, Room, Seat
from game.puzzles import services as puzzles
from game.puzzles.queries import LONG_HISTORIES
from game.rooms import presence
from game.rooms.records import room_records
from game.rounds import starting
from game.rules.editions import UNLIMITED
from game.words import lexicon
from tests.support.players import LocalPlayer
from tests.support.seating import sit, start, stored


def have_played(player_ids, answers):
    made = Puzzle.objects.bulk_create(
        Puzzle(key=uuid4().hex, max_guesses=6, kind="free", edition="unlimited", language="en", answer=word)
        for word in answers
    )
    Game.objects.bulk_create(Game(player_id=each, puzzle=puzzle) for each in player_ids for puzzle in made)


def test_long_histories_are_not_read_and_the_word_is_still_the_least_played_of_a_sample(db, monkeypatch):
    players = [each.id for each in Player.objects.bulk_create(Player() for _ in range(10))]
    answers = sorted(lexicon.answers("unlimited", "en"))
    have_played(players, answers[: LONG_HISTORIES // 10 + 1])
    monkeypatch.setattr(puzzles, "answer_histories", None)
    drawn = {puzzles.fresh_answers(UNLIMITED, "en", players, None)[0] for _ in range(20)}
    assert len(drawn) > 10
    assert drawn <= set(answers[LONG_HISTORIES // 10 + 1 :])


def test_two_keen_players_get_the_one_word_that_is_new_to_both(db):
    players = [each.id for each in Player.objects.bulk_create(Player() for _ in range(2))]
    new, *old = lexicon.answers("unlimited", "en") - puzzles.current_daily_answers("en")
    have_played(players, old)
    assert puzzles.fresh_answers(UNLIMITED, "en", players, None) == [new]


def test_past_visitors_are_not_read_with_a_room(player):
    seat = sit(player, code := player.open_room(), "Ada")
    visitors = Player.objects.bulk_create(Player() for _ in range(50))
    Seat.objects.bulk_create(
        Seat(room=seat.room, player=each, name="Gone", gone=True, left_at=timezone.now()) for each in visitors
    )
    start(code)
    assert list(room_records([seat.room_id])[seat.room_id].seats) == [seat.id]


def test_the_word_is_drawn_before_the_room_is_locked_and_again_if_someone_comes_meanwhile(player, friend, monkeypatch):
    sit(player, code := player.open_room(), "Ada")
    draw_up, latecomers, wrote = starting.draw_up, [friend], []

    def draw_while_someone_joins(room):
        wrote.append(any(query["sql"].startswith("UPDATE game_room") for query in queries))
        lineup = draw_up(room)
        if latecomers:
            sit(latecomers.pop(), code, "Bob")
        return lineup

    monkeypatch.setattr(starting, "draw_up", draw_while_someone_joins)
    with CaptureQueriesContext(connection) as queries:
        start(code)
    round = Room.objects.get(code=code).rounds.get()
    assert ([entry.name for entry in round.entries.order_by("id")], wrote[0]) == (["Ada", "Bob"], False)
    assert Puzzle.objects.filter(sealed=True, games__player=stored(player)).count() == 1


def test_a_seat_whose_connection_went_unnoticed_goes_absent(player):
    seat = sit(player, code := player.open_room(), "Ada")
    other = sit(LocalPlayer(), code, "Bob")
    Connection.objects.filter(seat=seat).delete()
    presence.free_unconnected_seats()
    assert [Seat.objects.get(id=each.id).connected for each in (seat, other)] == [False, True]
