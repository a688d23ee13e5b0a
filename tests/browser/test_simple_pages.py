from playwright.sync_api import expect

from tests.support.pages import PHONE, game_on


def test_a_new_visitors_home_page_fits_two_phone_screens_and_its_tiles_speak_their_language(new_page, server):
    page = new_page(PHONE, locale="de-DE")
    page.goto(server.url)
    assert page.evaluate("document.documentElement.scrollHeight") <= 2 * PHONE["viewport"]["height"]
    assert "CLOUD" not in "".join(page.locator(".hero-race .leader").inner_text().split())


def test_one_control_chooses_the_language_of_the_words_on_every_page_and_remembers(new_page, server):
    page = new_page(PHONE)
    page.goto(server.url)
    page.get_by_role("button", name="Language of the words").click()
    page.get_by_role("link", name="Slovenčina").click()
    page.wait_for_url("**language=sk")
    for path in ("/stats/", "/leaderboard/", "/race/", "/duels/", "/daily-word/", "/unlimited/"):
        page.goto(server.url + path)
        expect(page.locator(".word-language")).to_contain_text("SK")
    assert game_on(page)["language"] == "sk"


def test_a_letter_of_two_tiles_that_does_not_fit_says_so(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/unlimited/de/free/")
    game_on(page)
    page.keyboard.type("abcd")
    page.keyboard.insert_text("ß")
    expect(page.locator("#toast")).to_have_text("ß takes two tiles, SS, and doesn't fit here")
