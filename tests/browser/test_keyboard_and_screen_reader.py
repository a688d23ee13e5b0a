"""Play without a pointer, and without sight."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import enter, game_on, guess, open_word, row
from tests.support.players import RemotePlayer, misses
from tests.support.rooms import await_start, in_view, open_room, rival

MOST_TABS = 40

# The field that takes the letters is unseen: the board shows its focus.
FOCUS_SHOWS = """() => {
  const focused = document.activeElement;
  if (focused === document.body) return true;
  const tile = focused.id === "letters" && document.querySelector("#board .current .tile");
  const shown = tile || (focused.id === "letters" ? document.getElementById("board") : focused);
  const { left, top, width, height } = shown.getBoundingClientRect();
  const uncovered = shown.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  if (!tile) return uncovered && getComputedStyle(shown).outlineStyle !== "none";
  const border = getComputedStyle(tile).borderColor;
  focused.blur();
  const differs = getComputedStyle(tile).borderColor !== border;
  focused.focus();
  return uncovered && differs;
}"""


def tab_to(page, target):
    """Every stop on the way has to show its focus."""
    expect(target).to_be_visible()
    for _ in range(MOST_TABS):
        page.keyboard.press("Tab")
        assert page.evaluate(FOCUS_SHOWS), page.evaluate("document.activeElement.outerHTML")
        if target.evaluate("element => element === document.activeElement"):
            return
    pytest.fail(f"Tab never reaches {target}")


def press(page, name, role="button"):
    tab_to(page, page.get_by_role(role, name=name).first)
    page.keyboard.press("Enter")


def last_heard(page):
    return page.locator("#announcer p").last


def test_a_whole_game_by_keyboard(server, new_page):
    page = new_page(first_visit=True, permissions=["clipboard-read", "clipboard-write"])
    page.goto(server.url)
    press(page, "Play today's word", "link")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_focused()
    page.keyboard.press("Enter")
    answer = server.answer(game_on(page)["puzzle"])
    expect(page.locator("#letters")).to_be_focused()
    guess(page, misses(answer)[0], 1)
    press(page, "Hint")
    expect(last_heard(page)).to_contain_text("The word has the letter")
    page.keyboard.press("Enter")
    expect(page.locator("#hint")).to_be_disabled()
    expect(page.locator("#letters")).to_be_focused()
    guess(page, answer, 2)
    expect(page.get_by_role("dialog", name="Solved in 2 guesses")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator("#result").get_by_role("log")).to_contain_text("Copied")
    page.keyboard.press("Escape")
    expect(page.locator("#letters")).to_be_focused()
    assert page.evaluate(FOCUS_SHOWS)
    press(page, "Result")
    press(page, "Analyse my game", "link")
    page.wait_for_url("**/analysis/*")


def test_a_whole_race_by_keyboard(counting_down, new_page):
    server = counting_down
    page = new_page()
    page.goto(f"{server.url}/race/")
    press(page, "Open the room")
    expect(page.get_by_label("Your name")).to_be_focused()
    enter(page, "Ada")
    expect(page.get_by_role("heading", name="Invite friends")).to_be_focused()
    bob = RemotePlayer(server, "Bob").join(page.url.split("/")[-1])
    tab_to(page, page.locator("#more-settings summary"))
    page.keyboard.press("Enter")
    tab_to(page, page.get_by_label("Rounds"))
    page.keyboard.press("ArrowDown")
    bob.until(lambda state: state["settings"]["rounds"] > 1)
    press(page, "Start the race")
    answer = await_start(page, server)
    expect(last_heard(page)).to_have_text("Go!")
    press(page, "🔥")
    bob.expect("reactions")
    enter(page, answer)
    expect(page.get_by_role("heading", name="Solved! Others are still racing")).to_be_focused()
    press(page, "Players")
    press(page, "End the round")
    press(page, "End it")
    expect(page.get_by_role("heading", name="You take the round!")).to_be_focused()
    press(page, "Next round")
    in_view(page, "racing")
    expect(page.locator("#letters")).to_be_focused()
    bob.close()


def test_the_focus_returns_from_each_dialog(server, new_page):
    page = new_page()
    open_word(page, server, "horse")
    for name in ("How to play", "Settings", "Menu"):
        press(page, name)
        dialog = page.get_by_role("dialog", name=name)
        expect(dialog.locator(":focus")).to_have_count(1)
        tab_to(page, dialog.get_by_role("button", name="Close"))
        page.keyboard.press("Enter")
        expect(page.get_by_role("button", name=name)).to_be_focused()


def test_a_toast_makes_way_for_the_focus_and_its_button_can_be_reached(server, new_page):
    page = new_page()
    page.clock.install(time=0)
    open_word(page, server, "horse")
    page.clock.pause_at(3600)
    enter(page, "qqqqq")
    with page.expect_response("**/api/reports"):
        press(page, "Suggest this word")
    tab_to(page, page.get_by_role("link", name="Unlimited", exact=True))
    expect(page.locator("#toast")).to_be_hidden()


def test_rows_keys_and_refusals_are_spoken(server, new_page):
    page = new_page()
    open_word(page, server, "horse")
    spoken = "R elsewhere, O correct, B absent, O absent, T absent"
    guess(page, "robot", 1)
    expect(last_heard(page)).to_have_text(spoken)
    expect(row(page, 1)).to_have_accessible_name(spoken)
    expect(page.get_by_role("button", name="o, correct")).to_be_visible()
    enter(page, "qqqqq")
    expect(last_heard(page)).to_have_text("Not in the word list")
    expect(row(page, 2)).to_have_accessible_name("Q, Q, Q, Q, Q")


def test_rivals_are_announced_briefly_until_muted(server, new_page):
    page = new_page()
    bob = RemotePlayer(server, "Bob").join(open_room(page, server).split("/")[-1])
    page.locator("#start").click()
    answer = await_start(page, server)
    bob.wait_for_start()
    marks = bob.guess(misses(answer)[0], 1)["marks"]
    news = f"Bob, row 1: correct {marks.count('c')}, elsewhere {marks.count('p')}"
    expect(last_heard(page)).to_have_text(news)

    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Mute rivals").check()
    page.keyboard.press("Escape")
    bob.send("react", emoji="🔥")
    bob.guess(answer, 2)
    expect(rival(page, "Bob")).to_have_attribute("data-status", "won")
    expect(last_heard(page)).to_have_text("60 seconds left")
    expect(page.locator("#announcer p").nth(-2)).to_have_text(news)
    bob.close()
