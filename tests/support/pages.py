"""What a person does on the pages."""

from playwright.sync_api import expect

from tests.support.players import RemotePlayer

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
NARROWEST = 320
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


def game_on(page):
    """The game on the page's board, as the API gives it."""
    game_id = page.wait_for_selector("#play-area[data-game]").get_attribute("data-game")
    root = page.evaluate("JSON.parse(document.getElementById('site-data').text).root")
    return page.evaluate("path => fetch(path).then(response => response.json())", f"{root}/api/games/{game_id}")


def open_board(page, server, path):
    """Go to a play page, and give its answer."""
    page.goto(server.url + path)
    return server.answer(game_on(page)["puzzle"])


def open_word(page, server, word, edition="unlimited", language="en"):
    page.context.add_init_script("try { sessionStorage[`name-asked-${location.pathname}`] = true } catch {}")
    open_board(page, server, f"/p/{RemotePlayer(server).challenge(word, edition, language)}")


def row(page, number):
    return page.locator("#board .row").nth(number - 1)


def enter(page, word):
    page.keyboard.type(word)
    page.keyboard.press("Enter")


def guess(page, word, number):
    """Type a word, and wait for its marks."""
    enter(page, word)
    expect(row(page, number).locator("[data-mark]")).to_have_count(len(word))
