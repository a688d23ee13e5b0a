"""What signing in does to an account's streak and rating, and what the question says of it beforehand."""

from itertools import pairwise

import pytest

from accounts.models import Player
from tests.support.accounts import accepted, sign_up, submit, try_sign_in
from tests.support.boards import LOSS, Person
from tests.support.histories import play_matches


@pytest.fixture
def owner(clock):
    person = Person()
    sign_up(person)
    return person


def account():
    return Player.objects.get(user__username="ada")


def keep(guest):
    """Sign in, and give the question that was answered with yes."""
    path = accepted(try_sign_in(guest))
    question = guest.page(path).text
    accepted(submit(guest, path, keep="yes"))
    return question


def test_a_guests_lost_daily_leaves_the_accounts_begun_one_and_its_streak(owner, guest, clock):
    owner.dailies(clock, 3, 3, None)
    begun = owner.begin(owner.open(mode="daily"))
    guest.daily(LOSS)
    assert "ends your streak" not in keep(guest)
    assert owner.open(mode="daily") == begun
    assert (owner.finish(begun, 2)["counts"], owner.stats()["streak"]) == (True, 3)


def test_a_guests_archive_win_leaves_a_begun_daily_that_still_counts(owner, guest, clock):
    begun = owner.begin(owner.open(mode="daily"))
    clock.wait(days=1)
    guest.finish(guest.open(puzzle=begun["puzzle"]), 1)
    keep(guest)
    assert owner.finish(begun, 2)["counts"]


def test_the_question_warns_of_a_loss_that_will_end_the_streak(owner, guest, clock):
    owner.dailies(clock, 3, 3, None)
    guest.daily(LOSS)
    assert "in Wordle Unlimited (English). Adding it ends your streak of 2." in keep(guest)
    assert owner.stats()["streak"] == 0


def steps(ratings):
    return ["up" if after > before else "down" for before, after in pairwise(ratings)]


def test_the_question_names_the_rating_and_the_chart_draws_each_win_as_a_rise(owner, guest):
    play_matches(account(), [1, 1, 1])
    play_matches(guest.row, [1, 5])
    rating = account().ratings.get().rating
    question = keep(guest)
    assert "2 rated matches" in question
    assert f"Your rating of {rating} in Wordle Unlimited (English) will be worked out again" in question
    chart = owner.page("/stats/?edition=unlimited").context["rating"].ratings
    assert steps(chart) == ["up", "up", "up", "up", "down"]
    assert (chart[0], chart[3], chart[-1]) == (1500, rating, account().ratings.get().rating)


def test_so_does_the_chart_of_ledgers_that_an_earlier_release_merged(owner, guest):
    play_matches(account(), [1, 1, 1])
    play_matches(guest.row, [1])
    guest.row.rating_changes.update(player=account())
    assert steps(owner.page("/stats/?edition=unlimited").context["rating"].ratings) == ["up"] * 4
