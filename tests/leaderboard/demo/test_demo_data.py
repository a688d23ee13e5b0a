import io

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from accounts.models import Player
from game.models import Game, Round
from game.rules import guessing
from game.words import lexicon
from leaderboard.rules.boards import Leaderboard
from tests.support.boards import Person


def demo_data(**options):
    call_command("demo_data", stdout=io.StringIO(), **{"days": 3} | options)


@pytest.mark.parametrize(("players", "games"), [(1, 0), (1, 25), (7, 3)])
def test_it_stores_exactly_what_is_asked(clock, players, games):
    demo_data(players=players, games=games)
    assert (Player.objects.count(), Game.objects.count()) == (players, games)


def test_its_games_obey_the_rules_and_real_play_goes_on_beside_them(clock):
    demo_data(players=45, games=700)
    games = Game.objects.select_related("puzzle")
    assert len(games) == 700
    for game in games:
        assert game.status == guessing.status(game.words, game.puzzle.answer, game.puzzle.max_guesses)
        assert len(set(game.words)) == len(game.words) <= game.puzzle.max_guesses
        assert all(lexicon.accepts(game.puzzle.language, word) for word in game.words)
        assert game.finished_at <= timezone.now()
    ada = Person("Ada", registered=True)
    assert all(ada.board(board) for board in Leaderboard if board != Leaderboard.RATING)
    assert len(ada.ok(ada.get(f"/api/results/{Round.objects.first().id}"))["racers"]) == 3
    ada.finish(ada.open(), 1)
    ada.daily(1)
    assert (1, "Ada", 600) in ada.board("today")


def test_it_leaves_a_database_with_players_alone(guest):
    with pytest.raises(CommandError, match="has players"):
        demo_data()
    assert Player.objects.count() == 1


@pytest.mark.parametrize("options", [{"players": 0}, {"games": -1}, {"days": 0}, {"days": 10**9}])
def test_it_refuses_impossible_sizes(db, options):
    with pytest.raises(CommandError, match="at least"):
        demo_data(**options)
