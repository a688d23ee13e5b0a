from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.support.pages import PHONE, game_on, guess


def test_the_finder_types_like_a_row_of_tiles(server, new_page):
    page = new_page(PHONE)
    page.goto(server.url + "/finder/")
    expect(page.locator("#boxes input:visible")).to_have_count(5)
    page.get_by_label("Length").select_option("6")
    expect(page.locator("#boxes input:visible")).to_have_count(6)
    page.get_by_label("Letter 1").focus()
    page.keyboard.type("g rdx")
    page.keyboard.press("Backspace")
    page.keyboard.type("en")
    page.keyboard.press("Enter")
    expect(page.locator(".word-columns li")).to_have_text(["garden"])
    expect(page.locator("#found")).to_be_in_viewport()
    expect(page.locator("#misplaced input:visible")).to_have_count(6)
    page.get_by_label("In the word, but not in spot 2").fill("a")
    page.keyboard.press("Enter")
    expect(page.get_by_text("No word fits")).to_be_visible()


# At any moment, at least one of these is on another day than UTC, which is all the server knows of a newcomer.
@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_a_newcomers_archive_ends_on_their_own_today_and_shows_a_win_on_going_back(server, new_page, zone):
    page = new_page(PHONE, timezone_id=zone)
    page.goto(server.url + "/unlimited/archive/")
    last = page.locator("a.day").last
    expect(last).to_have_text(str(datetime.now(ZoneInfo(zone)).day))
    last.click()
    guess(page, server.answer(game_on(page)["puzzle"]), 1)
    page.go_back()
    expect(last).to_have_attribute("data-state", "won")


def test_a_day_of_the_archive_opens_a_room_on_its_puzzle(server, new_page):
    page = new_page(PHONE)
    page.goto(server.url + "/daily-word/sk/archive/")
    page.get_by_label("Alone or with friends").get_by_text("Race friends").click()
    day = page.locator("a.day[href^='/race/']").first
    key = day.get_attribute("href").partition("=")[2]
    day.click()
    page.get_by_role("button", name="Open the room").click()
    page.wait_for_url("**/r/*")
    raced = "SELECT key FROM game_puzzle JOIN game_room ON puzzle_id = game_puzzle.id WHERE code = %s"
    assert server.query(raced, page.url.rpartition("/")[2]) == [(key,)]
