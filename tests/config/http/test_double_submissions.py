import re

import httpx
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import HttpResponseRedirect
from django.test import Client, RequestFactory
from django.utils import timezone

from config.http.double_submissions import AWAITED_FOR, REMEMBERED_FOR, act_once, forget_old_submissions
from config.models import Submission
from leaderboard.models import Group
from tests.support.accounts import PASSWORD, accepted, new_name, sign_up, signed_in_as, try_sign_in
from tests.support.players import RemotePlayer
from tests.support.sites import at_once

NEW_GROUP = {"group_name": "Office", "game": "unlimited en", "name": "Ada"}


def token_on(page):
    return re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]


@pytest.fixture(params=["at once", "just after", "at once on two processes", "just after on two processes"])
def double_tap(request, server, cluster):
    """A player, and a way to send a page's form twice. Like a browser, they see only the second response."""
    servers = cluster if "two processes" in request.param else [server, server]
    player = RemotePlayer(servers[0])

    def send_twice(path, **fields):
        fields["csrfmiddlewaretoken"] = token_on(player.get(path))
        cookies = dict(player.http.cookies)

        def send(to):
            return httpx.post(to.url + path, data=fields, cookies=cookies, timeout=player.http.timeout, verify=False)

        first, second = at_once(send, servers) if "at once" in request.param else map(send, servers)
        assert accepted(first) == accepted(second)
        player.http.cookies.extract_cookies(second)
        return player.get(accepted(second)).text

    return player, send_twice


def test_signing_up_twice_leaves_the_player_signed_in_with_their_games(double_tap):
    (player, send_twice), name = double_tap, new_name()
    game = player.open()
    assert f"signed in as {name}" in send_twice("/accounts/signup/", username=name, password1=PASSWORD)
    assert (signed_in_as(player), player.reload(game)) == (name, game)


def test_starting_a_group_twice_makes_one(double_tap):
    (player, send_twice), name = double_tap, new_name()
    assert name in send_twice("/groups/", **NEW_GROUP | {"group_name": name})
    assert player.server.query("SELECT count(*) FROM leaderboard_group WHERE name = %s", name) == [(1,)]


def test_changing_a_password_twice_reports_success(double_tap):
    (player, send_twice), name, changed = double_tap, new_name(), "štyri modré slivky"
    sign_up(player, name)
    assert "password is changed" in send_twice("/accounts/password/change/", oldpassword=PASSWORD, password1=changed)
    assert signed_in_as(player) == name
    accepted(try_sign_in(RemotePlayer(player.server), name, changed))


class Browser(Client):
    """On the page of groups."""

    def __init__(self):
        super().__init__(enforce_csrf_checks=True)
        self.reload()

    def reload(self):
        self.token = token_on(self.get("/groups/"))

    def send(self, path="/groups/", fields=NEW_GROUP):
        return self.post(path, fields | {"csrfmiddlewaretoken": self.token})

    def open_room(self, query):
        choice, headers = {"edition": "unlimited", "mode": "free"}, {"X-CSRFToken": self.token}
        return self.post(f"/api/rooms{query}", choice, "application/json", headers=headers).json()["code"]


@pytest.fixture
def ada(db):
    return Browser()


def test_a_repeat_that_already_carries_the_new_cookies_ends_as_the_first(ada):
    fields = {"username": "Ada", "password1": PASSWORD}
    assert accepted(ada.send("/accounts/signup/", fields)) == accepted(ada.send("/accounts/signup/", fields))


def test_the_same_form_acts_again_after_a_reload_a_pause_or_another_form(ada, clock):
    ada.send()
    ada.reload()
    ada.send()
    clock.shift(REMEMBERED_FOR)
    ada.send()
    ada.send(fields=NEW_GROUP | {"group_name": "Choir"})
    ada.send()
    ada.send()
    assert Group.objects.filter(name="Office").count() == 4


def test_another_browser_never_gets_the_response(ada):
    ben = Browser()
    ben.token, ben.cookies["csrftoken"] = ada.token, ada.cookies["csrftoken"].value
    assert accepted(ada.send()) != accepted(ben.send())


def test_a_refused_form_is_judged_again(ada):
    refused = [ada.send(fields=NEW_GROUP | {"group_name": ""}).status_code for _ in range(2)]
    assert (refused, Submission.objects.count()) == ([422, 422], 0)


@pytest.mark.parametrize("since", [AWAITED_FOR, -2 * AWAITED_FOR], ids=["long ago", "before the clock was set back"])
def test_a_form_whose_process_died_can_be_sent_again(ada, since):
    ada.send()
    Group.objects.all().delete()
    Submission.objects.update(response=None, changed_at=timezone.now() - since)
    accepted(ada.send())
    assert Group.objects.count() == 1


def test_nothing_of_a_form_is_kept_for_long(ada, clock):
    ada.send()
    forget_old_submissions()
    assert Submission.objects.count() == 1
    clock.shift(REMEMBERED_FOR)
    forget_old_submissions()
    assert Submission.objects.count() == 0


def test_the_api_acts_once_only_when_asked_to(ada):
    codes = [ada.open_room(query) for query in ("?once=a", "?once=a", "?once=b", "", "")]
    assert (codes[0], len(set(codes))) == (codes[1], 4)


def test_an_upload_is_known_by_its_content_and_can_still_be_read(ada):
    uploads = []
    view = act_once(lambda request: uploads.append(request.FILES["list"].read()) or HttpResponseRedirect("/"))
    browser = RequestFactory()
    browser.cookies = ada.cookies
    for content in (b"crane", b"crane", b"slate"):
        view(browser.post("/admin/", {"csrfmiddlewaretoken": ada.token, "list": SimpleUploadedFile("a.txt", content)}))
    assert uploads == [b"crane", b"slate"]
