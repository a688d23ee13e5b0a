import json

from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.pages import PHONE, guess, open_board
from tests.support.receivers import PushBrowser
from tests.support.waiting import wait_for


def test_an_office_connects_its_chat_sets_a_night_and_watches_its_week(start_server, new_page, listener):
    server, page = start_server(WORDRACE_OUTBOUND_HOSTS=listener.host), new_page(PHONE, timezone_id="Europe/Prague")
    page.goto(f"{server.url}/groups/")
    page.get_by_label("Name of the group").fill("Office")
    page.get_by_label("Your name").fill("Ada")
    page.get_by_role("button", name="Start the group").click()
    page.locator(".tabs").get_by_role("link", name="Settings").click()
    page.get_by_text("Slack", exact=True).click()
    assert_accessible(page)
    page.get_by_label("Webhook address").fill(listener.address())
    page.get_by_role("button", name="Connect").click()
    wait_for(listener.posts, "the hello")
    page.locator("#night").get_by_label("Day").select_option("Friday")
    page.locator("#night").get_by_role("button", name="Save").click()
    expect(page.locator("#chat")).to_contain_text("Connected to 127.0.0.1")

    page.get_by_role("link", name="Week", exact=True).click()
    expect(page.locator(".scorecards .score").last).to_have_text("–")
    board = page.context.new_page()
    guess(board, open_board(board, server, "/unlimited/"), 1)
    board.close()
    expect(page.locator(".scorecards .own .score")).to_have_text("1.00")
    wait_for(lambda: "Ada 1/6" in listener.posts()[-1], "the score")
    page.locator(".tabs").get_by_role("link", name="Today").click()
    expect(page.locator(".group-news")).to_contain_text("Next race night: Friday, 5 p.m.")
    assert_accessible(page)


def test_reminders_ask_only_after_a_tap_and_plain_http_gets_a_calendar(start_server, new_page, listener):
    server, page = (
        start_server(WORDRACE_OUTBOUND_HOSTS=listener.host, WORDRACE_ALLOWED_HOSTS="plain.test"),
        new_page(PHONE),
    )
    # No push service can be reached, so the browser's own subscribing is stood in for.
    page.add_init_script(
        f"""const made = {json.dumps(PushBrowser(listener).subscription)};
        Notification.requestPermission = async () => (sessionStorage.asked = "granted");
        PushManager.prototype.subscribe = async () => ({{ toJSON: () => made }});
        PushManager.prototype.getSubscription = async () =>
          sessionStorage.asked ? {{ ...made, unsubscribe: async () => true }} : null;"""
    )
    page.goto(f"{server.url}/reminders/")
    page.locator("#time").fill("08:15")
    assert page.evaluate("sessionStorage.asked") is None
    assert_accessible(page)
    page.get_by_role("button", name="Remind me on this device").click()
    expect(page.locator("#push-on")).to_be_visible()
    page.reload()
    expect(page.locator("#push-on")).to_be_visible()
    assert server.query("SELECT remind_at FROM accounts_player") == [("08:15",)]
    page.get_by_role("button", name="Turn them off").click()
    expect(page.locator("#turn-on")).to_be_visible()
    assert server.query("SELECT id FROM accounts_receiver") == []

    plain = new_page(PHONE)
    plain.goto(f"{server.url.replace('127.0.0.1', 'plain.test')}/reminders/")
    expect(plain.get_by_role("button", name="Add to a calendar")).to_be_visible()
    expect(plain.locator("#push")).to_be_hidden()
