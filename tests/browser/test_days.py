"""Which day's word a board holds, before and after midnight."""

import re
from datetime import datetime

from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.pages import PHONE, game_on, guess, open_board, row
from tests.support.players import misses


def shows(page, day, number):
    expect(page.locator("#puzzle-label")).to_contain_text(day)
    expect(page.locator("#puzzle-length")).to_contain_text(number)


def test_tabs_left_open_overnight_and_the_archive_next_morning(start_server, new_page):
    server = start_server(clock=datetime.fromisoformat("2027-01-10T22:00-05:00"))
    begun, finished, untouched = tabs = [new_page(PHONE, timezone_id="America/New_York") for _ in range(3)]
    for page in tabs:
        page.clock.install()
        answer = open_board(page, server, "/p/unlimited-en-2031" if page is finished else "/unlimited/")
        shows(page, "Jan 10", "#d2031")
        expect(page.locator("#result-countdown strong")).not_to_be_empty()
        expect(page.locator("#banner")).to_be_hidden()
    guess(begun, misses(answer)[0], 1)
    guess(finished, answer, 1)
    server.move_clock(datetime.fromisoformat("2027-01-11T07:00-05:00"))

    # One is reloaded before it has noticed, and one notices.
    finished.reload()
    untouched.clock.fast_forward("09:00:00")
    for page in (finished, untouched):
        shows(page, "Jan 11", "#d2032")

    page, banner = begun, begun.locator("#banner")
    page.clock.fast_forward("09:00:00")
    expect(banner).to_contain_text(
        re.compile(r"A new day has begun. This word is from January 10(, 2027)?. It still counts")
    )
    guess(page, misses(answer)[1], 2)
    page.reload()
    expect(row(page, 2)).to_have_text(misses(answer)[1])
    expect(banner).to_contain_text("This word is from January 10")
    assert_accessible(page)
    banner.get_by_role("link", name="Today's word").click()
    shows(page, "Jan 11", "#d2032")
    page.get_by_role("link", name="Finish yesterday's game").click()
    shows(page, "Jan 10", "#d2031")
    guess(page, answer, 3)
    assert game_on(page)["counts"]

    # A past day that was asked for stays, finished or not, also in another language.
    page.reload()
    page.locator("#result").get_by_role("button", name="Close").click()
    banner.get_by_role("link", name="Archive").click()
    expect(page.locator('a.day[href="/p/unlimited-en-2031"]')).to_have_attribute("data-state", "won")
    server.move_clock(datetime.fromisoformat("2027-01-12T07:00-05:00"))
    open_board(page, server, "/p/daily-word-en-376")
    page.get_by_role("button", name="Language of the words").click()
    page.get_by_role("link", name="Slovenčina").click()
    page.wait_for_url("**/p/daily-word-sk-376")
    expect(banner).to_contain_text("This word is from January 11")
    expect(page.locator("#daily-link")).not_to_have_attribute("aria-current", "true")


def test_a_board_whose_day_has_ended_says_that_it_will_not_count(start_server, new_page):
    server = start_server(clock=datetime.fromisoformat("2027-01-10T22:00Z"))
    asleep, typing = tabs = [new_page(PHONE, timezone_id="UTC") for _ in range(2)]
    for page in tabs:
        page.clock.install()
        answer = open_board(page, server, "/unlimited/")
        expect(page.locator("#result-countdown strong")).not_to_be_empty()
    server.move_clock(datetime.fromisoformat("2027-01-11T00:00:10Z"))

    asleep.context.set_offline(True)
    asleep.clock.fast_forward("09:00:00")
    expect(asleep.locator("#banner")).to_contain_text(
        re.compile(r"This word is from January 10(, 2027)?. It won't count.")
    )

    guess(typing, misses(answer)[0], 1)
    typing.clock.fast_forward("02:00:10")
    expect(typing.locator("#toast")).to_contain_text("this game won't count")
    expect(typing.locator("#banner")).to_contain_text("It won't count.")
