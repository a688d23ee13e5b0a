"""A crowd that asks for matches in one batch."""

from collections import Counter

from accounts.models import Player
from game.matches.services import MatchRequest, find_matches
from game.models import Room, Seat


def ask(*players, language="en"):
    return find_matches([MatchRequest(player, "unlimited", language, "10.0.0.1") for player in players])


def test_a_crowd_fills_the_waiting_match_first_and_leaves_one_filling(db):
    [waiting] = set(ask(Player(), Player()))
    rooms = ask(*(Player() for _ in range(13)))
    assert (rooms[0], list(Counter(rooms).values())) == (waiting, [4, 6, 3])
    assert Room.objects.get(filling=True) == rooms[-1]
    assert Seat.objects.count() == Player.objects.count() == 15


def test_a_player_who_asks_twice_gets_one_place(db):
    ada = Player()
    first, again = ask(ada, Player(id=ada.id))
    ask(*(Player() for _ in range(5)))
    assert [first, again, *ask(Player(id=ada.id))] == [first] * 3
    assert Seat.objects.filter(player=ada.id).count() == 1


def test_those_who_want_other_games_are_kept_apart(db):
    requests = [MatchRequest(Player(), "unlimited", language, "") for language in ("en", "de", "en")]
    first, german, third = find_matches(requests)
    assert (first == third, german.language) == (True, "de")
