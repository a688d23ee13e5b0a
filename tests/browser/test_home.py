"""The loop of a day: the home page, the game, its result, and home again."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.pages import PHONE, game_on, guess, open_board
from tests.support.players import RemotePlayer, misses
from wordlists.languages import languages


def test_race_now_is_one_tap_in_the_chosen_game(server, new_page):
    page = new_page(PHONE)
    page.goto(server.url)
    page.get_by_role("button", name="Language of the words").tap()
    page.get_by_role("link", name="Čeština").tap()
    page.wait_for_url("**/?language=cs")
    page.locator("#race-game select").select_option("daily-word cs")
    page.get_by_role("button", name="Race now").tap()
    page.wait_for_url("**/r/*")
    room = server.query("SELECT edition, language, is_match FROM game_room WHERE code = %s", page.url.split("/")[-1])
    assert room == [("daily-word", "cs", True)]


def test_a_day_with_a_group_through_back_and_midnight(start_server, new_page):
    server = start_server(clock=datetime.fromisoformat("2027-01-10T22:00-05:00"))
    page = new_page(PHONE, timezone_id="America/New_York")
    page.clock.install()
    bob = RemotePlayer(server)
    bob.ok(bob.call("PATCH", "/api/me", {"name": "Bob", "timezone": "America/New_York"}))
    token = {"csrfmiddlewaretoken": bob.http.cookies["csrftoken"]}
    bob.http.post("/groups/", data=token | {"group_name": "Family", "game": "unlimited en"})
    page.goto(f"{server.url}/groups/join/{server.query('SELECT invitation FROM leaderboard_group')[0][0]}")
    page.get_by_label("Your name").fill("Ada")
    with page.expect_navigation():
        page.locator("main .primary").tap()

    page.goto(server.url)
    daily = page.locator("#daily-unlimited")
    daily.get_by_role("link", name="Play today's word").tap()
    answer = server.answer(game_on(page)["puzzle"])
    guess(page, misses(answer)[0], 1)
    page.go_back()
    expect(daily).to_contain_text("5 guesses left")

    bob.play(bob.open(mode="daily"), answer)
    daily.get_by_role("link", name="Keep going").tap()
    game_on(page)
    guess(page, answer, 2)
    expect(page.locator("#result-groups li")).to_have_text(["1Bob1/6", "2You2/6"])
    expect(page.locator("#result-distribution")).to_be_visible()
    assert_accessible(page)
    page.go_back()
    expect(daily).to_contain_text("Solved, 2/6")
    expect(daily.get_by_role("timer")).to_contain_text("1:5")
    expect(page.locator(".group-today")).to_contain_text("Played today: 2 of 2")
    assert_accessible(page)

    server.move_clock(datetime.fromisoformat("2027-01-11T00:01-05:00"))
    page.clock.fast_forward("02:01:00")
    expect(daily).to_have_attribute("data-state", "unplayed")
    expect(daily).to_contain_text("1 day in a row")
    expect(page.locator(".group-today")).to_contain_text("Nobody's played yet")


def test_after_free_play_the_main_button_is_the_next_word(server, new_page):
    page = new_page(PHONE)
    guess(page, open_board(page, server, "/unlimited/free/"), 1)
    expect(page.locator("#result .primary")).to_have_text("Next word")
    expect(page.locator("#result-share")).to_be_focused()
    page.locator("#result").get_by_role("button", name="Race now").tap()
    page.wait_for_url("**/r/*")


@pytest.mark.parametrize("font", ["400 40px Rubik", "700 40px Rubik", "800 40px 'Rubik Display'"])
def test_the_typeface_has_every_languages_letters(server, new_page, font):
    """A letter that it lacks takes its width from the font behind it."""
    letters = "".join(each.alphabet for each in languages().values()) + "ñüöäßœçàâêëîïûùÿłńøåğșț"
    page = new_page()
    page.goto(server.url)
    script = """async ([font, letters]) => {
      await document.fonts.load(font, letters);
      const pen = document.createElement("canvas").getContext("2d");
      const width = (letter, behind) => ((pen.font = `${font}, ${behind}`), pen.measureText(letter).width);
      return [...letters].filter((letter) => width(letter, "serif") !== width(letter, "monospace")).join("");
    }"""
    assert page.evaluate(script, [font, f"{letters}{letters.upper()}λ"]) == "λ"
