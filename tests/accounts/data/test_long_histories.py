"""What is done to a whole player costs the same under the write lock, however much they have played."""

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import signals
from accounts.data import merging
from accounts.data.deleting import delete_players
from accounts.models import Player
from accounts.moderation import services as moderation
from core import database
from game.matches import data, ratings
from game.models import Entry, Game, Rating, RatingChange, Seat
from tests.support.histories import play_matches

pytestmark = pytest.mark.django_db


def veteran(places, **fields):
    player = Player.objects.create(**fields)
    play_matches(player, places)
    return player


def belongings(player):
    return [rows.count() for rows in (player.games, player.seats, player.rating_changes)]


@pytest.fixture
def short_turns(monkeypatch):
    monkeypatch.setattr(database, "ROWS_A_TURN", 3)


@pytest.fixture
def matches_rated(monkeypatch):
    rated, rate = [], ratings.after_match
    monkeypatch.setattr(ratings, "after_match", lambda *match: rated.append(match) or rate(*match))
    return rated


@pytest.mark.parametrize(
    "act",
    [
        lambda player: merging.merge(player, Player.objects.create()),
        lambda player: delete_players([player.id]),
        moderation.reset_name,
    ],
    ids=["merge", "delete", "reset name"],
)
def test_old_rooms_cost_no_query_each(act):
    def queries(matches):
        player = veteran([1] * matches)
        with CaptureQueriesContext(connection) as captured:
            act(player)
        return len(captured)

    assert queries(2) == queries(20)


def test_a_new_account_takes_the_rating_as_it_is(matches_rated):
    guest, account = veteran([1, 3, 1]), Player.objects.create()
    before = Rating.objects.values("mu", "sigma", "matches").get()
    merging.merge(guest, account)
    assert (account.ratings.values("mu", "sigma", "matches").get(), matches_rated) == (before, [])


def test_little_is_left_for_the_transaction_that_merges(short_turns, matches_rated):
    account, guest, at_its_start = veteran([3] * 4), veteran([1] * 7), []

    def note(**_):
        at_its_start.append((guest.games.count(), guest.seats.count(), len(matches_rated)))
        return {}

    signals.merge_preparing.connect(note)
    merging.merge(guest, account)
    signals.merge_preparing.disconnect(note)
    assert (at_its_start, len(matches_rated)) == ([(1, 1, 11)], 11)
    assert (belongings(account), account.ratings.get().matches) == ([11, 11, 11], 11)


def test_a_merge_that_was_cut_off_can_be_done_again(short_turns):
    account, guest = veteran([3]), veteran([1] * 7)
    signals.merge_preparing.send(Player, guest=guest, account=account)
    assert "7 rated matches" in merging.belongings(guest)
    merging.merge(guest, account)
    assert belongings(account) == [8, 8, 8]


def test_two_seats_in_many_empty_rooms_become_one_each():
    account, guest = veteran([1] * 6), Player.objects.create()
    Seat.objects.bulk_create(
        Seat(room=seat.room, player=guest, name="Kid", gone=True, left_at=seat.left_at) for seat in account.seats.all()
    )
    merging.merge(guest, account)
    assert [seat.player for seat in Seat.objects.all()] == [account] * 6


def test_a_match_that_ends_during_the_replay_counts():
    account, guest = veteran([3]), veteran([1])
    replays = data.prepare_merge(guest, account)["replays"]
    play_matches(account, [1])
    data.merge_ratings(guest, account, replays)
    assert account.ratings.get().strength == veteran([3, 1, 1]).ratings.get().strength


def test_a_long_history_is_forgotten_in_turns(short_turns):
    player = veteran([1] * 7, user=User.objects.create(username="ada"))
    signals.deletion_preparing.send(Player, player_ids=[player.id])
    assert belongings(player) == [1, 1, 1]
    player.user.delete()
    assert (Game.objects.count(), Seat.objects.count(), RatingChange.objects.count()) == (14, 0, 0)
    assert set(Entry.objects.values_list("name", flat=True)) == {"—", "Rival"}


def test_a_reset_name_reaches_empty_rooms_and_their_results():
    player = veteran([1, 1])
    moderation.reset_name(player)
    assert {seat.name for seat in Seat.objects.all()} == {player.name}
    assert set(Entry.objects.values_list("name", flat=True)) == {player.name, "Rival"}
