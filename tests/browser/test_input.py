"""Input faults that other games have shipped, and the ways in which people type accents."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import PHONE, enter, game_on, guess, open_word, row
from tests.support.players import RemotePlayer

CTRL, ALT = 2, 1


@pytest.fixture
def page(server, new_page):
    opened = new_page()
    open_word(opened, server, "horse")
    return opened


def test_enter_sends_the_guess_and_not_the_button_last_clicked(page):
    for letter in "robot":
        page.locator(f'.key[data-key="{letter}"]').click()
    page.locator("#hint").click()
    page.get_by_role("button", name="Settings").click()
    page.locator("#settings").get_by_role("button", name="Close").click()
    page.keyboard.press("Enter")
    expect(row(page, 1).locator("[data-mark]")).to_have_count(5)
    expect(page.locator("#settings")).to_be_hidden()
    expect(page.locator("#hints-left")).to_have_text("1")


def test_enter_still_presses_a_button_reached_by_tab(page):
    page.keyboard.press("Shift+Tab")
    expect(page.locator("#hint")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#hints-left")).to_have_text("1")
    guess(page, "robot", 1)


def test_shortcuts_type_no_letter(page):
    for shortcut in ("Control+r", "Meta+l", "Alt+d", "Control+Alt+t"):
        page.keyboard.press(shortcut)
    page.keyboard.type("A1 ?b")
    expect(row(page, 1)).to_have_text("ab")


def test_keys_do_not_reach_the_board_behind_a_dialog(page):
    page.keyboard.type("ab")
    page.get_by_role("button", name="Menu").click()
    page.keyboard.type("xy")
    page.keyboard.press("Backspace")
    page.keyboard.press("Escape")
    page.keyboard.type("c")
    expect(row(page, 1)).to_have_text("abc")


def test_letters_typed_during_the_flip_are_kept(server, new_page):
    page = new_page(reduced_motion="no-preference")
    open_word(page, server, "horse")
    page.evaluate("document.styleSheets[0].insertRule('.flipping .tile { animation-play-state: paused !important }')")
    enter(page, "robot")
    expect(row(page, 1)).to_contain_class("flipping")
    page.keyboard.type("crane")
    expect(row(page, 2)).to_have_text("crane")


def test_letters_typed_before_the_game_has_loaded_are_kept(server, new_page):
    page, held = new_page(), []
    page.route("**/api/games", lambda route: held.append(route))
    with page.expect_request("**/api/games"):
        page.goto(f"{server.url}/unlimited/free/")
    page.keyboard.type("cra")
    held[0].continue_()
    expect(row(page, 1)).to_have_text("cra")


def test_a_double_tap_does_not_zoom_but_a_pinch_may(server, new_page):
    page = new_page(PHONE)
    open_word(page, server, "horse")
    touched = page.locator("body, #board, .tile, .keys, .key")
    assert set(touched.evaluate_all("all => all.map(each => getComputedStyle(each).touchAction)")) == {"manipulation"}
    assert "scalable" not in page.locator("meta[name=viewport]").get_attribute("content")
    for _ in range(2):
        page.locator('.key[data-key="l"]').tap()
    expect(row(page, 1)).to_have_text("ll")
    assert page.evaluate("visualViewport.scale") == 1


def test_sharing_works_on_plain_http(start_server, new_page):
    server = start_server(WORDRACE_PUBLIC_URL="http://plain.test")
    page = new_page()
    page.goto(f"http://plain.test:{server.port}/p/{RemotePlayer(server).challenge('horse')}")
    game = game_on(page)
    assert page.evaluate("navigator.clipboard") is None
    guess(page, "horse", 1)
    page.locator("#result-share").click()
    expect(page.locator("#toast")).to_contain_text("Copied")
    page.goto(f"http://plain.test:{server.port}/challenge/")
    page.get_by_label("Your word").press("Control+v")
    expect(page.get_by_label("Your word")).to_have_value(re.compile(f"^Wordle Unlimited #{game['puzzle']} 1/6"))


def test_accents_as_people_type_them(server, new_page):
    page = new_page()
    open_word(page, server, "kolotoč", "daily-word", "sk")
    system = page.context.new_cdp_session(page)

    def press(key, code, modifiers=0):
        text = {} if key == "Dead" else {"text": key}
        system.send(
            "Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code, "modifiers": modifiers, **text}
        )

    press("ľ", "Digit2")  # The accented number row.
    press("Dead", "Equal")  # A dead key on Windows: the next key arrives composed.
    press("Ď", "KeyD")
    page.locator("#hint").focus()
    press("Dead", "Equal")  # A dead key on macOS and Linux: the input method composes.
    system.send("Input.imeSetComposition", {"text": "´", "selectionStart": 1, "selectionEnd": 1})
    system.send("Input.insertText", {"text": "ó"})
    press("ä", "KeyQ", CTRL | ALT)  # AltGr on Windows.
    page.keyboard.insert_text("n\u030c")  # Decomposed, all at once.
    page.keyboard.type("o")  # Decomposed, a key at a time.
    press("\u0302", "BracketLeft")
    press("ř", "Digit5")  # Not a Slovak letter.
    expect(row(page, 1)).to_have_text("ľďóäňô")


def compose(page, accent, letter):
    """As on macOS and Linux, where nothing is composed unless a field already has the focus."""
    system = page.context.new_cdp_session(page)
    system.send("Input.imeSetComposition", {"text": accent, "selectionStart": 1, "selectionEnd": 1})
    system.send("Input.insertText", {"text": letter})
    return system


def test_a_dead_key_works_after_a_click_on_the_background(server, new_page):
    page = new_page()
    open_word(page, server, "kolotoč", "daily-word", "sk")
    for background in [(20, 400), (640, 300)]:
        page.mouse.click(*background)
        compose(page, "´", "á")
    expect(row(page, 1)).to_have_text("áá")


def test_a_dead_key_works_after_the_rules_of_a_first_visit(server, new_page):
    page = new_page(first_visit=True)
    page.goto(f"{server.url}/daily-word/sk/free/")
    game_on(page)
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    expect(page.locator("#letters")).to_be_focused()
    compose(page, "´", "á")
    expect(row(page, 1)).to_have_text("á")


def test_the_keydown_that_safari_sends_after_a_composition_types_nothing(server, new_page):
    page = new_page()
    open_word(page, server, "kolotoč", "daily-word", "sk")
    system = compose(page, "´", "á")
    system.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "á", "windowsVirtualKeyCode": 229})
    page.keyboard.type("b")
    expect(row(page, 1)).to_have_text("áb")


def test_a_browser_that_translates_the_page_leaves_tiles_and_keys_alone(server, page):
    guess(page, "horse", 1)
    expect(page.locator("#result .tile")).to_have_count(5)
    for path in (page.url, f"{server.url}/unlimited/how-to-play/"):
        if page.url != path:
            page.goto(path)
        assert set(page.locator(".tile, .key").evaluate_all("all => all.map((each) => each.translate)")) == {False}
        assert page.locator("h1").evaluate("heading => heading.translate")


def test_a_toast_lies_above_a_dialog_and_outlives_it(page):
    page.context.grant_permissions(["clipboard-write"])
    guess(page, "horse", 1)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.locator("#result-share").click()
    toast = page.locator("#toast")
    expect(toast).to_contain_text("Copied")
    # Playwright hovers only over what nothing covers.
    toast.hover()
    page.keyboard.press("Escape")
    expect(page.locator("#result")).to_be_hidden()
    toast.hover()
