"""Who is on a group's pages, and under which name."""

from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.db import connection

from accounts.models import Player
from accounts.moderation.services import set_active
from tests.support.accounts import problems, submit
from tests.support.boards import Person

PAGES = ["", "week/", "month/", "boards/?board=today", "boards/?board=streaks", "members/"]


@pytest.fixture
def group(ada, bob):
    family = bob.start_group()
    ada.join(family)
    for each in (ada, bob):
        each.daily(3)
    return family


def pages_with(text, viewer, group):
    return [page for page in PAGES if text in viewer.page(group.path + page).text]


def test_of_two_members_with_one_name_the_later_gets_a_number_everywhere(group, ada, bob):
    other = Person("bob").join(group)
    other.daily(2)
    assert pages_with("<bdi>bob 2</bdi>", ada, group) == PAGES
    assert "<bdi>bob 2</bdi>" in ada.page("/").text
    assert "you're <bdi>bob 2</bdi> in this group" in other.page(f"{group.path}members/").text
    assert "in this group" not in bob.page(f"{group.path}members/").text
    other.change(name="Robert")
    assert pages_with("bob 2", ada, group) == []


def test_a_number_stays_on_a_board_that_the_namesake_is_not_on(ada, bob):
    group = bob.start_group()
    Person("Bob").join(group).daily(1)
    assert bob.board("today", f"{group.path}boards/") == [(1, "Bob 2", 600)]


def test_a_guest_cannot_empty_their_name_and_one_emptied_before_is_not_blank(group, ada, guest):
    guest.join(group).daily(1)
    assert problems(submit(guest, "/account/", name=" ", theme="system")) == ["This field is required."]
    Player.objects.filter(user=None).update(name="")
    assert pages_with("<bdi>Player ", ada, group) == PAGES


def test_a_deactivated_account_is_out_of_its_groups_until_it_is_activated(group, ada, bob):
    set_active(bob.user, False)
    assert pages_with("Bob", ada, group) == []
    assert "1 member<" in ada.page("/groups/").text
    assert ada.manage(group, "replace-link").status_code == 302
    set_active(bob.user, True)
    assert pages_with("Bob", ada, group) == PAGES
    assert ada.manage(group, "replace-link").status_code == 403


def test_an_upgrade_takes_deactivated_accounts_off_the_public_boards(group, ada, bob):
    User.objects.filter(id=bob.user.id).update(is_active=False)
    assert len(ada.board("week")) == 2
    import_module("leaderboard.migrations.0003_unlist_deactivated").unlist_deactivated(apps, connection.schema_editor())
    assert ada.board("week") == [(1, "Ada", 400)]
