from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.pages import NARROWEST, PHONE, game_on, guess
from tests.support.players import RemotePlayer
from tests.support.rooms import await_start, in_view, take_seat
from tests.support.worlds import MARKUP

SMALL_PHONE = PHONE | {"viewport": {"width": NARROWEST, "height": 568}}
TV = {"viewport": {"width": 1920, "height": 1080}}
LOOKS = [("dark", False), ("light", False)]
CLUE = "What makes a leaf green, and catches the light"

_TILES_FIT = """() => document.documentElement.scrollWidth <= innerWidth && [...document.querySelectorAll(".tile")]
  .map((tile) => tile.getBoundingClientRect()).every((box) => box.left >= 0 && box.right <= innerWidth)"""


def check(page):
    assert page.evaluate(_TILES_FIT)
    assert_accessible(page, LOOKS)


def test_a_teacher_makes_a_pack_and_sees_how_a_pupil_played_it(server, new_page):
    teacher, pupil = new_page(SMALL_PHONE), new_page(SMALL_PHONE, first_visit=True)
    teacher.goto(f"{server.url}/puzzles/")
    teacher.get_by_role("link", name="Make a pack").click()
    teacher.get_by_label("Title").fill("Biology, week 3")
    teacher.locator("#pack-text").fill(f"cell - {MARKUP}\npH - How sour\nchlorophyll - {CLUE}")
    teacher.get_by_role("button", name="Save the pack").click()
    expect(teacher.locator(".pack-problems")).to_contain_text("“ph” has 2 letters")
    check(teacher)
    teacher.get_by_role("button", name="Remove: pH").click()
    teacher.get_by_role("button", name="Move up: chlorophyll").click()
    teacher.get_by_role("button", name="Save the pack").click()

    pupil.goto(teacher.locator("#link").input_value())
    expect(pupil.locator("#ask-name")).to_contain_text("sees your name and guesses")
    check(pupil)
    pupil.get_by_role("button", name="Not now").click()
    pupil.get_by_role("button", name="Play", exact=True).click()
    pupil.get_by_role("button", name="Add your name").first.click()
    pupil.keyboard.type("Ada")
    pupil.keyboard.press("Enter")
    expect(pupil.locator("#add-name")).to_be_hidden()
    expect(pupil.locator("#clue")).to_have_text(CLUE)
    guess(pupil, "chloroplast", 1)
    check(pupil)
    guess(pupil, "chlorophyll", 2)
    expect(pupil.locator("#result")).to_be_visible()
    expect(pupil.locator("#result-analysis")).to_be_hidden()
    check(pupil)
    pupil.get_by_role("link", name="Next word").click()
    expect(pupil.locator("#clue")).to_have_text(MARKUP)
    assert game_on(pupil)["length"] == 4
    guess(pupil, "cell", 1)
    pupil.get_by_role("link", name="See how you did").click()
    expect(pupil.locator("main")).to_contain_text("You solved 2 of 2.")
    check(pupil)

    teacher.reload()
    teacher.get_by_text("Ada").click()
    expect(teacher.locator(".played-boards .row").first).to_have_text("CHLOROPLAST")
    expect(teacher.locator("#hardest")).to_contain_text("chlorophyll")
    check(teacher)
    teacher.get_by_role("link", name="My puzzles").first.click()
    expect(teacher.locator(".own-puzzles")).to_contain_text("2 words · 1 player")
    check(teacher)


def test_a_class_races_a_pack_with_its_clues_on_the_big_screen(server, new_page):
    tv, pupil = new_page(TV), new_page(SMALL_PHONE)
    tv.goto(f"{server.url}/packs/new/")
    tv.get_by_label("Title").fill("Biology, week 3")
    words = f'Word,Clue\nchlorophyll,"{CLUE}"\ncell,The unit of life'.encode()
    tv.locator("#pack-file").set_input_files({"name": "week.csv", "mimeType": "text/csv", "buffer": words})
    tv.get_by_role("button", name="Add to the list").click()
    expect(tv.locator("#lines li")).to_have_count(2)
    check(tv)
    tv.get_by_role("button", name="Save the pack").click()
    tv.get_by_role("button", name="Host on a big screen").click()
    expect(tv.locator("#plan")).to_contain_text("Biology, week 3")
    url = tv.url.removesuffix("/tv")
    pupil.goto(url)
    expect(pupil.locator("#door")).to_contain_text("sees your name and guesses")
    take_seat(pupil, url, "Ada")
    ben = RemotePlayer(server, "Ben").join(url.rpartition("/")[2])
    tv.get_by_role("button", name="Format and settings").click()
    expect(tv.locator(".format:visible")).to_have_count(3)
    tv.keyboard.press("Escape")

    tv.get_by_role("button", name="Start the race").click()
    await_start(pupil, server)
    ben.wait_for_start()
    ben.guess("chloroplast", 1)
    guess(pupil, "chloroforms", 1)
    for page in (tv, pupil):
        expect(page.locator("#clue")).to_have_text(CLUE)
        check(page)
    guess(pupil, "chlorophyll", 2)
    ben.guess("chlorophyll", 2)
    expect(tv.locator("#answer")).to_have_text("chlorophyll")
    tv.get_by_role("button", name="Pause").click()
    in_view(pupil, "results")
    for page in (tv, pupil):
        check(page)
    tv.get_by_role("button", name="Next round").click()
    expect(pupil.locator("#clue")).to_have_text("The unit of life")
    expect(tv.locator("#round-name")).to_have_text("Round 2 of 2")
    pupil.goto(server.url + ben.wait_for_start(2)["previous_results"])
    expect(pupil.locator("#answer")).to_have_text("chlorophyll")
    check(pupil)
    ben.close()


def test_a_swapped_list_in_another_language_is_played_on_a_phone_by_a_returning_guest(server, new_page):
    teacher, pupil = new_page(SMALL_PHONE), new_page(SMALL_PHONE)
    teacher.goto(f"{server.url}/packs/new/")
    teacher.get_by_label("Title").fill("Polish")
    teacher.get_by_role("combobox", name="Language of the words").select_option("other")
    teacher.locator("#pack-text").fill("yellow and green - żółto-zielonkawy")
    teacher.get_by_role("button", name="Add to the list").click()
    teacher.get_by_role("button", name="Swap").click()
    expect(teacher.get_by_label("Clue", exact=True)).to_have_value("yellow and green")
    teacher.get_by_label("Word", exact=True).fill("żółto-zielonawy")
    teacher.get_by_role("button", name="Save the pack").click()
    expect(teacher.locator(".listed-words")).to_contain_text("yellow and green")

    pupil.goto(teacher.locator("#link").input_value())
    pupil.get_by_role("textbox", name="Your name").fill("Ola")
    pupil.get_by_role("button", name="That's me").tap()
    expect(pupil.locator("#board")).to_have_accessible_name("Your board: 5 letters, -, 9 letters")
    for letter in "żółtozielonawy":
        pupil.locator(f'[data-key="{letter}"]').tap()
    check(pupil)
    pupil.locator(".key.submit").tap()
    expect(pupil.locator("#result .spelling")).to_have_text("żółto-zielonawy")
    check(pupil)
