import re

import pytest
from playwright.sync_api import expect

from tests.support import curating
from tests.support.accounts import PASSWORD, new_name
from tests.support.pages import PHONE


class SlowPhone:
    """Its second tap comes while the first one's request is on its way."""

    def __init__(self, page):
        self.page, self.posts = page, []
        self._network = page.context.new_cdp_session(page)
        self._network.send("Network.enable")
        page.on("request", lambda request: request.method == "POST" and self.posts.append(request.url))

    def double_tap(self, name, outcome):
        """Gives the number of requests that it took."""
        button = self.page.get_by_role("button", name=name, exact=True)
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        self.posts.clear()
        self._delay(700)
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        # The browser itself merges two taps that come before it has sent anything.
        with self.page.expect_request(lambda request: request.method == "POST"):
            self.page.touchscreen.tap(*middle)
        self.page.touchscreen.tap(*middle)
        self._delay(0)
        expect(outcome).to_be_visible()
        return len(self.posts)

    def _delay(self, ms):
        conditions = {"offline": False, "latency": ms, "downloadThroughput": -1, "uploadThroughput": -1}
        self._network.send("Network.emulateNetworkConditions", conditions)


@pytest.fixture
def phone(new_page):
    return SlowPhone(new_page(PHONE))


def test_a_plain_form_is_sent_once(server, phone):
    page, name = phone.page, new_name()
    page.goto(f"{server.url}/accounts/signup/")
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    assert phone.double_tap("Sign up", page.get_by_text(f"You are signed in as {name}.").first) == 1


def test_a_form_of_the_admin_is_sent_once(server, phone):
    page = phone.page
    page.goto(f"{server.url}/admin/")
    page.get_by_label("Username").fill(curating.enrol(server))
    page.get_by_label("Password").fill(curating.PASSWORD)
    assert phone.double_tap("Log in", page.get_by_role("link", name="Calendar")) == 1


def test_a_room_is_opened_once(server, phone):
    phone.page.goto(f"{server.url}/race/")
    assert phone.double_tap("Open the room", phone.page.locator("#door")) == 1


def test_a_challenge_is_made_once_and_a_refused_one_can_be_mended(server, phone):
    page = phone.page
    page.goto(f"{server.url}/challenge/")
    page.get_by_label("Your word").fill("qqqqq")
    assert phone.double_tap("Make the link", page.locator("#problem", has_text="word list")) == 1
    page.get_by_label("Your word").fill("fjord")
    assert phone.double_tap("Make the link", page.locator("#made")) == 1
    link = page.locator("#link").input_value()
    with page.expect_response(re.compile("/api/puzzles")) as late_tap:
        page.get_by_role("button", name="Make the link").tap()
    assert late_tap.value.json()["url"] == link


@pytest.mark.parametrize(
    "afterwards",
    [
        # Playwright turns off the browser's cache of pages, so this stands in for Back.
        lambda page: page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))"),
        lambda page: page.get_by_label("Name", exact=True).fill("Ben"),
        lambda page: page.clock.run_for(5000),
    ],
    ids=["restored by Back", "changed", "left waiting"],
)
def test_a_form_whose_page_stayed_can_be_sent_again(server, new_page, afterwards):
    page = new_page()
    page.clock.install(time=0)
    page.goto(f"{server.url}/accounts/login/")
    page.clock.pause_at(3600)
    page.get_by_label("Name", exact=True).fill("Ada")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.route("**/login/", lambda route: route.fulfill(status=204))
    form = page.locator("main form")
    with page.expect_response("**/login/"):
        form.get_by_role("button", name="Sign in").click()
    expect(form).to_have_attribute("aria-busy", "true")
    afterwards(page)
    with page.expect_response("**/login/"):
        form.get_by_role("button", name="Sign in").click()
