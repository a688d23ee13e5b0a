import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support.pages import PHONE, enter, game_on, guess, open_board, open_word, row
from tests.support.players import misses

PAGES = ["/", "/race/", "/challenge/", "/stats/", "/leaderboard/", "/groups/", "/account/", "/daily-word/archive/"]


def test_the_interfaces_language_never_swaps_the_puzzle(server, new_page):
    page = new_page(locale="sk-SK")
    guess(page, misses(open_board(page, server, "/daily-word/"), "sk")[0], 1)
    slovak = game_on(page)["id"]
    page.get_by_role("button", name="Nastavenia").click()
    page.get_by_label("Jazyk rozhrania").select_option("cs")
    expect(page.locator("#hint")).to_contain_text("Nápověda")
    assert game_on(page)["id"] == slovak
    open_board(page, server, "/daily-word/")
    assert game_on(page)["id"] == slovak


def test_interface_and_puzzle_language_switch_apart(server, new_page):
    page = new_page(locale="sk-SK")
    open_board(page, server, "/daily-word/")
    assert game_on(page)["language"] == "sk"
    expect(page.locator("#hint")).to_contain_text("Nápoveda")

    page.get_by_role("button", name="Jazyk slov").click()
    page.get_by_role("link", name="English").click()
    page.wait_for_url("**/daily-word/en/")
    english = game_on(page)
    assert english["language"] == "en"
    expect(page.locator("#hint")).to_contain_text("Nápoveda")

    page.get_by_role("button", name="Nastavenia").click()
    page.get_by_label("Jazyk rozhrania").select_option("cs")
    expect(page.locator("#hint")).to_contain_text("Nápověda")
    assert game_on(page)["id"] == english["id"]
    enter(page, "z" * english["length"])
    expect(page.locator("#toast")).to_contain_text("Tohle slovo není ve slovníku")


@pytest.mark.parametrize(("locale", "verdict"), [("sk-SK", "Uhádnuté na 2 pokusy"), ("cs-CZ", "Uhodnuto na 2 pokusy")])
def test_scripts_count_in_the_players_language(server, new_page, locale, verdict):
    page = new_page(locale=locale)
    open_word(page, server, "horse", "daily-word")
    expect(page.locator("#puzzle-length")).to_have_text("5 písmen · Výzva")
    enter(page, "robot")
    enter(page, "horse")
    expect(page.get_by_role("heading", name=verdict)).to_be_visible()


@pytest.mark.parametrize("locale", ["sk-SK", "cs-CZ", "es-ES", "fr-FR", "de-DE"])
def test_the_longer_words_fit_a_phone(server, new_page, locale):
    page = new_page(PHONE, locale=locale)
    for path in PAGES:
        page.goto(server.url + path)
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path

    open_board(page, server, "/daily-word/")
    assert page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [360, 640]
    overflowing = "all => all.filter(each => each.scrollWidth > each.clientWidth).map(each => each.textContent)"
    assert page.locator("#keyboard button, .toolbar button, .modes .segments").evaluate_all(overflowing) == []
    keys = [key.bounding_box() for key in page.locator("#keyboard button").all()]
    assert 0 <= min(key["x"] for key in keys) < max(key["x"] + key["width"] for key in keys) <= 360


@pytest.mark.parametrize(
    ("language", "typed", "tiles", "spelling", "top_row"),
    [
        ("es", "Árbol", "arbol", "árbol", "qwertyuiop"),
        ("fr", "cœur", "coeur", "cœur", "azertyuiop"),
        ("de", "größe", "grösse", "Größe", "qwertzuiopü"),
    ],
)
def test_typed_accents_fold_and_the_result_spells_the_word(server, new_page, language, typed, tiles, spelling, top_row):
    page = new_page()
    open_word(page, server, tiles, "daily-word", language)
    keys = page.locator("#keyboard [data-key]").evaluate_all("all => all.map(each => each.dataset.key).join('')")
    assert keys.startswith(top_row)
    page.locator("#letters").focus()
    page.keyboard.type(typed)
    expect(row(page, 1)).to_have_text(tiles)
    page.keyboard.press("Enter")
    expect(page.locator("#result-answer .spelling")).to_have_text(spelling)
    expect(page.locator("#result-meaning a")).to_have_attribute("href", re.compile(f"/{quote(spelling)}$"))


@pytest.mark.parametrize(
    ("language", "word", "widest"), [("uk", "ґрунт", 12), ("sv", "äpple", 11), ("pl", "żółty", 10)]
)
def test_every_key_fits_the_narrowest_phone_and_types_its_letter(server, new_page, language, word, widest):
    page = new_page(viewport={"width": 320, "height": 568})
    open_word(page, server, word, language=language)
    assert max(each.locator(".key").count() for each in page.locator("#keyboard .keys").all()) == widest
    keys = [key.bounding_box() for key in page.locator("#keyboard button").all()]
    assert 0 <= min(key["x"] for key in keys) < max(key["x"] + key["width"] for key in keys) <= 320
    overflowing = "all => all.filter(each => each.scrollWidth > each.clientWidth).map(each => each.textContent)"
    assert page.locator("#keyboard button").evaluate_all(overflowing) == []
    for letter in word:
        page.locator(f'#keyboard [data-key="{letter}"]').click()
    page.keyboard.press("Enter")
    expect(row(page, 1).locator('[data-mark="c"]')).to_have_count(5)


def test_only_a_page_that_shows_cyrillic_fetches_those_letters(server, new_page):
    page = new_page()
    script = """async () => {
      await document.fonts.ready;
      return performance.getEntriesByType("resource").some((each) => each.name.includes("-cyrillic."));
    }"""
    open_board(page, server, "/unlimited/")
    assert not page.evaluate(script)
    open_board(page, server, "/unlimited/uk/")
    assert page.evaluate(script)
