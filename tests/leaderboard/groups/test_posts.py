from datetime import UTC, datetime
from uuid import uuid4

import pytest

from accounts.models import Receiver
from leaderboard.boards.grids import Grid
from leaderboard.chat.payloads import Post
from leaderboard.groups import posts
from leaderboard.rules.groups import Member
from tests.support.accounts import download
from tests.support.boards import Person
from tests.support.outbox import run_jobs


@pytest.fixture
def group(ada, bob, listener):
    bob.join(made := ada.start_group("Office"))
    assert ada.set_group(made, chat_url=listener.address(), timezone="Europe/Prague")["chat"] == "127.0.0.1"
    run_jobs()
    return made


def news(listener):
    listener.calls.clear()
    run_jobs()
    return listener.posts()


def test_a_hello_comes_at_once_and_the_address_is_never_given_back(group, ada, bob, listener):
    [hello] = listener.posts()
    assert "Office" in hello
    assert hello.endswith(group.invitation_path)
    for path in (f"{group.path}settings/", group.path, f"/api/groups/{group.id}", "/account/data.json"):
        assert "secret-part" not in ada.page(path).text
    assert "Last delivered" in ada.page(f"{group.path}settings/").text
    invitation = Person().page(group.invitation_path).text
    assert "posts its members" in invitation
    assert 'og:title" content="Join Office"' in invitation
    assert "posts its members" in bob.page(group.path).text
    assert "127.0.0.1" not in str(download(ada))


def test_scores_come_with_grids_and_no_letters_at_most_once_a_minute(group, ada, bob, guest, listener, clock):
    guest.join(group)
    game = ada.daily(2)
    [first] = news(listener)
    assert "Ada 2/6\n" in first
    assert "🟩🟩🟩🟩🟩" in first
    assert not any(row["word"] in first.lower() for row in game["rows"])
    bob.daily(3)
    guest.daily(1)
    ada.daily(1, edition="daily-word")
    clock.wait(seconds=59)
    assert news(listener) == []
    clock.wait(seconds=1)
    [second] = news(listener)
    assert ("Bob 3/6" in second, "Gus 1/6" in second, "Ada" in second) == (True, True, False)


def test_monday_morning_names_the_winner_at_nine_also_after_the_change_to_summer_time(group, ada, bob, listener, clock):
    ada.set_group(group, days=[1, 2, 3, 4, 5], posts=["mornings"])
    clock.move_to(datetime(2027, 3, 26, 12, tzinfo=UTC))
    ada.daily(3)
    bob.daily(2)
    assert news(listener) == []
    clock.move_to(datetime(2027, 3, 29, 6, 59, tzinfo=UTC))
    assert news(listener) == []
    clock.wait(minutes=1)
    [morning] = news(listener)
    assert morning.splitlines()[1:6] == [
        "How it went on March 26:",
        "🥇 2/6 · Bob",
        "🥈 3/6 · Ada",
        "🏆 The week goes to Bob",
        "🔥 The group's streak: 1 day",
    ]
    assert "/p/unlimited-en-" in morning.splitlines()[-1]
    clock.wait(days=1)
    assert "🏆" not in news(listener)[0]


def test_mornings_fall_silent_after_three_days_with_no_game_until_somebody_plays(group, ada, listener, clock):
    ada.set_group(group, posts=["mornings"])
    ada.daily(1)
    clock.move_to(datetime(2027, 3, 10, 8, tzinfo=UTC))
    heard = []
    for day in range(7):
        clock.wait(days=1)
        heard.append(len(news(listener)))
        if day == 4:
            ada.daily(1)
    assert heard == [1, 1, 1, 0, 0, 1, 1]


def test_a_server_that_was_down_for_a_day_sends_no_backlog(group, ada, listener, clock):
    ada.set_group(group, night={"weekday": 3, "time": "17:00"})
    ada.daily(1)
    clock.wait(days=1)
    assert news(listener) == []


def test_posts_are_in_the_groups_language(group, ada, listener):
    ada.set_group(group, language="de", chat_url=listener.address())
    assert news(listener)[0].startswith("👋 Hallo")


def test_a_webhook_that_is_gone_is_switched_off_and_its_owner_is_told(group, ada, bob, listener, clock):
    listener.replies["/hook/secret-part"] = [(404, {})]
    ada.daily(1)
    run_jobs()
    clock.wait(minutes=2)
    bob.daily(1)
    assert news(listener) == []
    assert ["no longer takes our posts" in each.page("/").text for each in (ada, bob)] == [True, False]
    ada.manage(group, "delete")
    assert not Receiver.objects.exists()


@pytest.mark.parametrize(("length", "all_named"), [(10, True), (40, False)])
def test_a_group_of_a_hundred_fits(length, all_named):
    names = [f"{number:02}".ljust(length, "x") for number in range(100)]
    grids = [Grid([(None, "ccccc")] * (1 + number // 17), "won", 6, False, number % 17 // 6) for number in range(100)]
    ranked = [(None, Member(uuid4(), name, "UTC", None), grid) for name, grid in zip(names, grids, strict=True)]
    text = next(each for each in posts._scores("Title", ranked) if Post(each, "x" * 100, "").fits)
    assert all(name in text for name in names) == all_named
    assert text.count("\n") >= 18
