import re

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.pages import PHONE, enter, game_on, guess, open_board, open_word, row
from tests.support.players import misses


def key(page, letter):
    return page.locator(f'.key[data-key="{letter}"]')


def test_a_first_visit_leads_to_a_won_daily(server, new_page):
    page = new_page(first_visit=True, permissions=["clipboard-read", "clipboard-write"])
    page.goto(server.url)
    page.get_by_role("link", name="Play today's word").first.click()
    page.locator("#how-to-play").get_by_role("button", name="Play", exact=True).click()
    answer = server.answer(game_on(page)["puzzle"])
    guess(page, misses(answer)[0], 1)
    page.reload()
    expect(row(page, 1)).to_have_text(misses(answer)[0])
    expect(page.locator("#how-to-play")).to_be_hidden()
    guess(page, answer, 2)
    expect(page.locator("#result-title")).to_have_text("Solved in 2 guesses")
    expect(page.locator("#result-countdown")).to_have_text(re.compile(r"Next word in [\d:]+"))
    expect(page.locator("#result-praise")).to_have_text("Lightning!")
    expect(page.locator("#result-figures")).to_contain_text("Streak1")
    expect(page.locator("#result-distribution b")).to_have_text(list("010000"))
    expect(page.locator("#result-distribution [aria-current]")).to_contain_text("Wins in 2 guesses")
    expect(page.locator("#result .primary")).to_have_text("Share")
    expect(page.get_by_role("link", name="Bring your streak")).to_be_visible()
    page.get_by_role("button", name="Share", exact=True).click()
    expect(page.locator("#toast")).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == game_on(page)["share"]
    page.locator("#result-next").click()
    page.wait_for_url("**/p/*")
    assert page.url == game_on(page)["url"]


def test_a_loss_shows_the_answer(server, new_page):
    page = new_page()
    open_word(page, server, "vixen")
    for _ in range(6):
        enter(page, "crane")
    expect(page.locator("#result-title")).to_have_text("Not this time")
    expect(page.locator("#result-praise")).to_have_text("Tough one!")
    expect(page.locator("#result-answer")).to_have_text("vixen")
    page.keyboard.press("Escape")
    expect(page.locator("#missed-answer")).to_have_text("The word was VIXEN")
    page.reload()
    page.locator("#result").get_by_role("button", name="Close").click()
    expect(page.get_by_text("The word was VIXEN", exact=True)).to_be_in_viewport()


def test_a_free_game_waits_while_others_are_played(server, new_page):
    page = new_page(PHONE)
    word = misses(open_board(page, server, "/daily-word/en/free/"))[0]
    guess(page, word, 1)
    for way in (["Daily", "Practice"], ["Slovenčina", "English"]):
        for name in way:
            if "English" in way:
                page.get_by_role("button", name="Language of the words").tap()
            with page.expect_response("**/api/games"):
                page.locator(".modes, #word-languages").get_by_role("link", name=name).tap()
            game_on(page)
        expect(row(page, 1)).to_have_text(word)


def test_hard_mode_asks_before_it_ends_for_good(server, new_page):
    page = new_page(PHONE)
    open_word(page, server, "horse")
    for pressed in ("true", "false", "true"):
        page.locator("#hard").tap()
        expect(page.locator("#hard")).to_have_attribute("aria-pressed", pressed)
    guess(page, "robot", 1)
    page.locator("#hard").tap()
    expect(page.get_by_role("dialog", name="Turn off hard mode?")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Keep it on").tap()
    assert game_on(page)["hard"]
    page.locator("#hard").tap()
    page.get_by_role("button", name="Turn it off").tap()
    expect(page.locator("#hard")).to_have_attribute("aria-pressed", "false")


def test_a_double_tap_spends_one_hint_whose_cost_was_shown(server, new_page):
    page = new_page(PHONE)
    page.clock.install()
    open_word(page, server, "horse")
    expect(page.locator("#hint")).to_contain_text("75 pts")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    asked = []
    page.on("request", lambda request: request.url.endswith("/hints") and asked.append(request))
    page.locator("#hint").tap()
    expect(page.locator("#hints-left")).to_have_text("1")
    page.clock.run_for(300)
    page.locator("#hint").tap(force=True)
    assert (len(game_on(page)["hints"]), len(asked)) == (1, 1)
    page.clock.resume()
    page.locator("#hint").tap()
    expect(page.locator("#hints-left")).to_have_text("0")


@pytest.mark.parametrize("letter", ["ж", "Λ"])
def test_a_layout_of_another_alphabet_is_explained(server, new_page, letter):
    page = new_page()
    open_word(page, server, "horse")
    page.keyboard.type("robots")
    assert page.locator("#board-note").is_hidden()
    page.keyboard.press("Backspace")
    page.context.new_cdp_session(page).send(
        "Input.dispatchKeyEvent", {"type": "keyDown", "key": letter, "text": letter}
    )
    expect(page.locator("#board-note")).to_contain_text("Switch your keyboard layout")
    expect(row(page, 1)).to_have_text("robo")
    page.keyboard.type("t")
    expect(page.locator("#board-note")).to_be_hidden()


@pytest.mark.parametrize(
    ("word", "edition", "language", "letters"),
    [("horse", "unlimited", "en", 26), ("kolotoč", "daily-word", "sk", 43), ("čtvrtek", "daily-word", "cs", 41)],
)
def test_board_and_keyboard_fit_a_small_phone_and_play_by_touch(server, new_page, word, edition, language, letters):
    page = new_page(PHONE)
    open_word(page, server, word, edition, language)
    expect(page.locator(".key[data-key]")).to_have_count(letters)
    boxes = page.locator(".key, #board .tile").evaluate_all(
        "all => all.map(each => each.getBoundingClientRect().toJSON())"
    )
    assert all(box["left"] >= 0 and box["right"] <= 360 and box["bottom"] <= 640 for box in boxes)
    assert min(min(box["width"], box["height"]) for box in boxes) >= 30
    assert page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [360, 640]
    for letter in word:
        key(page, letter).tap()
    page.get_by_role("button", name="Enter" if edition == "unlimited" else "Submit", exact=True).tap()
    expect(page.locator("#result-title")).to_have_text("Solved in 1 guess")


def test_a_refused_row_says_why_and_stays(server, new_page):
    page = new_page()
    open_word(page, server, "horse")
    enter(page, "qqq")
    expect(page.locator("#toast")).to_have_text("Not enough letters")
    enter(page, "qq")
    expect(page.locator("#toast")).to_contain_text("Not in the word list")
    expect(page.locator("#board .current")).to_have_text("qqqqq")


def test_keys_keep_their_best_mark_and_hints_outline_theirs(server, new_page):
    page = new_page()
    open_word(page, server, "horse")
    guess(page, "robot", 1)
    guess(page, "other", 2)
    expect(key(page, "h")).to_have_attribute("data-mark", "p")
    assert [key(page, letter).get_attribute("data-mark") for letter in "orbz"] == ["c", "p", "a", None]
    page.locator("#hint").click()
    expect(key(page, "s")).to_have_attribute("data-hint", "letter")
    page.locator("#hint").click()
    expect(page.locator('.key[data-hint="spot"]')).to_have_count(1)
    expect(page.locator("#hint")).to_be_disabled()


@pytest.mark.parametrize(("edition", "marked"), [("daily-word", True), ("unlimited", False)])
def test_daily_word_tiles_carry_shapes_and_unlimited_can(server, new_page, edition, marked):
    page = new_page()
    open_word(page, server, "horse", edition)
    guess(page, "robot", 1)

    def shapes():
        masks = (
            row(page, 1).locator(".tile").evaluate_all("all => all.map(t => getComputedStyle(t, '::after').maskImage)")
        )
        return len(set(masks) - {"none"})

    assert shapes() == (3 if marked else 0)
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Marks on tiles").check()
    assert shapes() == 3


def test_a_guess_that_fails_to_send_stays_and_is_sent_again(server, new_page):
    page = new_page()
    open_word(page, server, "horse")
    page.route("**/guesses", lambda route: route.abort())
    enter(page, "robot")
    page.keyboard.type("cra")
    expect(page.locator("#offline")).to_be_visible()
    page.reload()
    expect(row(page, 1)).to_have_text("robot")
    page.unroute("**/guesses")
    expect(row(page, 1).locator("[data-mark]")).to_have_count(5)
    expect(row(page, 2)).to_have_text("cra")
    expect(page.locator("#offline")).to_be_hidden()


def test_a_stale_tab_catches_up_and_keeps_its_word(server, new_page):
    page = new_page()
    open_word(page, server, "horse")
    tab = page.context.new_page()
    tab.goto(page.url)
    game_on(tab)
    guess(page, "robot", 1)
    enter(tab, "crane")
    expect(row(tab, 1)).to_have_text("robot")
    expect(row(tab, 2)).to_have_text("crane")
    expect(tab.locator("#announcer")).to_contain_text("You've played this row in another tab")
    assert len(game_on(tab)["rows"]) == 1


def test_a_challenge_is_set_and_sent(server, new_page):
    author, friend = new_page(), new_page()
    author.goto(f"{server.url}/challenge/")
    author.get_by_label("Your word").fill("qqqqq")
    author.keyboard.press("Enter")
    expect(author.locator("#problem")).to_have_text("Not in the word list")
    author.get_by_label("Your word").fill("Vixen")
    author.keyboard.press("Enter")
    expect(author.locator("#made")).to_be_visible()
    friend.goto(author.locator("#link").input_value())
    game_on(friend)
    assert "vixen" not in friend.content().lower()
    guess(friend, "vixen", 1)
    expect(friend.locator("#result-uncounted")).to_be_visible()


def test_settings_are_stored_and_high_contrast_changes_the_shared_squares(server, new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    open_word(page, server, "horse")
    page.get_by_role("button", name="Settings").click()
    with page.expect_response("**/api/me"):
        page.get_by_label("Theme").select_option("dark")
    with page.expect_response("**/api/me"):
        page.get_by_label("High contrast").check()
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    game_on(page)
    guess(page, "robot", 1)
    guess(page, "horse", 2)
    page.locator("#result-share").click()
    expect(page.locator("#toast")).to_contain_text("Copied")
    assert "🟦🟧⬜⬜⬜\n🟧🟧🟧🟧🟧" in page.evaluate("navigator.clipboard.readText()")
