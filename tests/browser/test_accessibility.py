"""axe on the pages and dialogs that a player meets, in light and dark, with and without high contrast.

Statistics, boards, groups, the offline page and the admin are checked beside their own tests.
"""

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible, violations
from tests.support.accounts import PASSWORD, new_name
from tests.support.pages import DESKTOP, PHONE, enter, game_on, guess, open_board, open_word
from tests.support.players import RemotePlayer
from tests.support.rooms import await_start, in_view, rival, take_seat, unfold_settings


@pytest.fixture
def page(new_page):
    return new_page(PHONE)


def check(page, server, *paths):
    for path in paths:
        assert page.goto(server.url + path).ok, path
        assert_accessible(page)


def check_dialog(page, opener):
    page.get_by_role("banner").get_by_role("button", name=opener).click()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("Escape")


def submit(page, button, **fields):
    for name, value in fields.items():
        page.locator(f"main [name={name}]").fill(value)
    with page.expect_navigation():
        page.locator("main").get_by_role("button", name=button, exact=True).click()


def test_the_check_finds_a_fault_that_only_one_look_has(server, page):
    open_word(page, server, "horse", "daily-word")
    guess(page, "robot", 1)
    fault = '[data-high-contrast] [data-mark="p"] { --on-present: var(--light, #000) var(--dark, #ccc) }'
    page.evaluate("rule => document.styleSheets[0].insertRule(rule)", fault)
    assert violations(page) == []
    with pytest.raises(AssertionError, match="dark, high contrast: color-contrast"):
        assert_accessible(page)


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/race/",
        "/challenge/",
        "/unlimited/how-to-play/",
        "/daily-word/how-to-play/",
        "/daily-word/sk/archive/",
        "/unlimited/tips/",
        "/words/",
        "/words/q/",
        "/finder/",
        "/history/",
        "/licences/",
    ],
)
def test_a_page_to_read(server, page, path):
    check(page, server, path)


def test_a_page_that_is_missing_and_a_daily_that_is_not_open(server, page):
    assert page.goto(f"{server.url}/no-such-page/").status == 404
    assert_accessible(page)
    page.route("**/api/games", lambda route: route.fulfill(status=422, json={"code": "not_open", "message": "Not yet"}))
    page.goto(f"{server.url}/unlimited/")
    expect(page.locator("#closed")).to_be_visible()
    assert_accessible(page)


@pytest.mark.parametrize("edition", ["unlimited", "daily-word"])
def test_a_game_with_its_marks_hints_refusal_and_result(server, page, edition):
    open_word(page, server, "horse", edition)
    page.locator("#hard").click()
    expect(page.locator("#hard")).to_have_attribute("aria-pressed", "true")
    guess(page, "robot", 1)
    for left in "10":
        page.locator("#hint").click()
        expect(page.locator("#hints-left")).to_have_text(left)
    # The toast would go before axe is through.
    page.locator("#toast").evaluate("it => { it.hidden = false; Object.defineProperty(it, 'hidden', {set() {}}) }")
    enter(page, "qqqqq")
    expect(page.locator("#toast").get_by_role("button")).to_be_visible()
    assert_accessible(page)
    page.reload()
    game_on(page)
    check_dialog(page, "How to play")
    for _ in range(5):
        page.keyboard.press("Backspace")
    guess(page, "horse", 2)
    expect(page.locator("#result-meaning")).not_to_be_empty()
    assert_accessible(page)


def test_the_menu_the_settings_and_the_wide_masthead(server, new_page):
    page = new_page(DESKTOP)
    open_board(page, server, "/daily-word/sk/")
    assert_accessible(page)
    check_dialog(page, "Menu")
    check_dialog(page, "Settings")


def test_a_race_from_the_door_to_its_analysis(counting_down, page, new_page):
    server = counting_down
    host = RemotePlayer(server, "Bob")
    code = host.open_room(puzzle=host.challenge("horse"))
    bob = host.join(code)
    page.goto(f"{server.url}/r/{code}")
    in_view(page, "door")
    assert_accessible(page)
    take_seat(page, page.url, "Ada")
    assert_accessible(page)
    ada = bob.until(lambda state: len(state["members"]) == 2)["members"][1]["id"]
    bob.send("hand_over", member=ada)
    unfold_settings(page)
    page.get_by_label("Rounds").select_option("3")
    # Only at the foot of the page does the start bar lie over nothing.
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    assert_accessible(page)

    # With the page's clock stopped, the countdown stays for as long as axe needs.
    page.evaluate("() => { const now = Date.now(); window.realNow = Date.now; Date.now = () => now }")
    page.locator("#start").click()
    expect(page.locator("#countdown")).to_be_visible()
    assert_accessible(page)
    page.evaluate("() => { Date.now = realNow }")
    await_start(page, server)
    bob.wait_for_start()
    bob.guess("shore", 1)
    guess(page, "robot", 1)
    expect(rival(page, "Bob").locator("[data-mark]")).to_have_count(5)
    assert_accessible(page)
    check_dialog(page, "Players")
    enter(page, "horse")
    in_view(page, "watching")
    assert_accessible(page)
    bob.guess("horse", 2)
    in_view(page, "results")
    assert_accessible(page)
    bob.close()

    page.goto(server.url + page.locator("#replay").get_attribute("href"))
    expect(page.locator("#standings table")).to_be_visible()
    assert_accessible(page)
    stranger = new_page(PHONE)
    stranger.goto(page.url)
    expect(stranger.locator("#hidden-letters")).to_be_visible()
    assert_accessible(stranger)
    page.locator("#analysis").click()
    expect(page.locator(".race-chart polyline")).to_have_count(2)
    assert_accessible(page)
    page.get_by_role("link", name="Ada", exact=True).click()
    expect(page.locator(".verdict")).to_have_count(2)
    assert_accessible(page)


def test_a_room_that_turns_one_away(server, page):
    host = RemotePlayer(server)
    code = host.open_room()
    socket = host.join(code)
    socket.send("lock", locked=True)
    socket.until(lambda state: state["locked"])
    take_seat(page, f"{server.url}/r/{code}", "Bob")
    in_view(page, "closed")
    assert_accessible(page)
    socket.close()


def test_a_ghost_race(server, page):
    ada = RemotePlayer(server)
    game = ada.play(ada.open(puzzle=ada.challenge("horse")), "robot", "horse")
    page.goto(f"{server.url}/ghost/{game['id']}")
    expect(page.locator("#ghost-start")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Start the race").click()
    expect(page.locator(".rival [data-mark]")).to_have_count(10)
    assert_accessible(page)


def test_the_account_pages(server, page, new_page):
    name = new_name() + "w" * 25
    check(page, server, "/account/", "/accounts/password/reset/", "/accounts/login/", "/accounts/signup/")
    submit(page, "Sign up", username=new_name(), password1="password")
    expect(page.locator(".errorlist, .problem").first).to_be_visible()
    assert_accessible(page)
    submit(page, "Sign up", username=name, password1=PASSWORD)
    check(page, server, "/account/", "/account/email/", "/account/delete/")
    check(page, server, "/accounts/password/change/", "/accounts/logout/")

    guest = new_page(PHONE)
    guess(guest, open_board(guest, server, "/unlimited/free/"), 1)
    guest.goto(f"{server.url}/accounts/login/")
    submit(guest, "Sign in", login=name, password=PASSWORD)
    expect(guest.locator(".belongings")).to_be_visible()
    assert_accessible(guest)
