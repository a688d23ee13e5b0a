"""What a board that is only looked at does to a player's choices, and they to it."""

from playwright.sync_api import expect

from tests.support.pages import PHONE, game_on, guess, open_board
from tests.support.players import misses


def test_a_language_is_remembered_once_picked_or_played_and_not_when_looked_at(server, new_page):
    page = new_page(PHONE)

    def offered():
        open_board(page, server, "/unlimited/")
        return game_on(page)["language"]

    open_board(page, server, "/unlimited/de/")
    assert offered() == "en"
    page.get_by_role("button", name="Language of the words").click()
    page.get_by_role("link", name="Français").click()
    page.wait_for_url("**/fr/")
    game_on(page)
    assert offered() == "fr"
    answer = open_board(page, server, "/unlimited/en/")
    with page.expect_response("**/api/games"):
        guess(page, misses(answer)[0], 1)
    assert offered() == "en"


def test_hard_mode_chosen_in_another_tab_reaches_a_board_that_is_not_begun(server, new_page):
    page = new_page()
    open_board(page, server, "/unlimited/")
    tab = page.context.new_page()
    open_board(tab, server, "/daily-word/")
    tab.locator("#hard").click()
    expect(tab.locator("#hard")).to_have_attribute("aria-pressed", "true")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator("#hard")).to_have_attribute("aria-pressed", "true")
