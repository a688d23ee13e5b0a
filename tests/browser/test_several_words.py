import re

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.pages import PHONE, enter, open_board
from tests.support.players import RemotePlayer
from tests.support.rooms import await_start, in_view, take_seat

MISSES = ["walks", "tired", "jumps", "boxes", "gives", "funny", "chops", "zones"]


def play(page, words, played=0):
    for number, word in enumerate(words, played + 1):
        enter(page, word)
        expect(page.locator(f"#board .row:nth-child({number}) [data-mark]").last).to_be_attached()


def skip_rules(page):
    page.add_init_script("for (const e of ['double', 'quad', 'octo']) localStorage['rules-seen-' + e] = true")
    return page


@pytest.mark.parametrize(("edition", "rows"), [("double", 7), ("quad", 9)])
def test_every_grid_fits_a_phone_with_the_keyboard_down_to_the_last_row(new_page, server, edition, rows):
    page = skip_rules(new_page(PHONE))
    open_board(page, server, f"/{edition}/free/")
    play(page, MISSES[: rows - 1])
    keys = page.locator("#keyboard").bounding_box()
    assert all(
        box["y"] + box["height"] <= keys["y"] for box in (each.bounding_box() for each in page.locator(".grid").all())
    )
    assert page.evaluate(
        "document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth"
    )


def test_a_solved_grid_folds_keys_are_split_and_a_non_word_turns_red(new_page, server):
    page = skip_rules(new_page(PHONE))
    first, *rest = open_board(page, server, "/quad/free/").split()
    play(page, [*MISSES[:2], first])
    expect(page.locator(".grid.folded .row:visible")).to_have_text([first])
    key = page.locator(f"[data-key={rest[0][0]}]")
    play(page, [rest[0]], 3)
    expect(page.locator(".split").first.locator("i")).to_have_count(2)
    page.keyboard.type("qqqqq")
    expect(page.locator("#board")).to_contain_class("no-word")
    assert_accessible(page)
    page.locator(".grid:not(.folded)").first.tap()
    expect(page.locator(".split")).to_have_count(0)
    expect(key).to_have_attribute("data-mark", re.compile("[cpa]"))
    for _ in range(5):
        page.keyboard.press("Backspace")
    play(page, rest[1:], 4)
    expect(page.locator("#result-title")).to_have_text("Solved in 6 guesses")
    expect(page.locator("#result-answer .row")).to_have_count(4)


def test_octo_scrolls_under_the_keyboard_and_its_strip_jumps_to_a_grid(new_page, server):
    page = skip_rules(new_page(PHONE))
    words = open_board(page, server, "/octo/free/").split()
    play(page, [*MISSES[:3], words[1]])
    expect(page.locator(".grid").last).not_to_be_in_viewport()
    page.get_by_role("button", name="Word 8 of 8").tap()
    expect(page.locator(".grid").last.locator(".current")).to_be_in_viewport()
    expect(page.locator("#keyboard")).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 1280, "height": 800})
    expect(page.locator(".scrolling")).to_have_count(0)


def test_friends_race_it_and_the_big_screen_tells_of_each_word(new_page, server):
    host, page, screen = RemotePlayer(server, "Ben"), new_page(PHONE), new_page()
    ben = host.join(code := host.open_room(edition="quad"))
    take_seat(page, f"{server.url}/r/{code}", "Ada")
    screen.goto(f"{server.url}/r/{code}/tv")
    for level in ("easy", "hard"):
        ben.send("add_bot", level=level)
    ben.send("start")
    words = await_start(page, server).split()
    ben.wait_for_start()
    ben.guess(words[2], 1)
    expect(screen.locator("#news")).to_have_text("Ben has 1 of 4 words")
    expect(page.locator(".rival").first.locator("[data-mark=c]")).to_have_count(1)
    play(page, MISSES[:4])
    play(page, words[:3], 4)
    enter(page, words[3])
    in_view(page, "watching")
    ben.send("end")
    in_view(page, "results")
    expect(page.locator("#standings")).to_contain_text("1 of 4 words")
    ben.close()
