import json

from playwright.sync_api import expect

from tests.support.accounts import PASSWORD, new_name
from tests.support.pages import PHONE, game_on, guess, open_board, row
from tests.support.players import misses
from tests.support.rooms import await_start, open_room


def press(page, button):
    page.locator("main").get_by_role("button", name=button).click()


def send_form(page, url, button, name):
    page.goto(url)
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    press(page, button)
    page.wait_for_url(lambda address: address != url)


def test_a_game_begun_on_a_phone_goes_on_on_a_laptop(server, new_page):
    phone, laptop, name = new_page(PHONE), new_page(), f"Žofia {new_name()}"
    answer = open_board(phone, server, "/unlimited/")
    guess(phone, misses(answer)[0], 1)
    send_form(phone, f"{server.url}/accounts/signup/", "Sign up", name)
    expect(phone.get_by_text(f"You are signed in as {name}.").first).to_be_visible()
    phone.goto(f"{server.url}/account/")
    phone.locator("main").get_by_label("Theme").select_option("dark")
    press(phone, "Save")
    expect(phone.get_by_text("Your settings are saved.")).to_be_visible()

    open_board(laptop, server, "/daily-word/")
    guess(laptop, misses(server.answer(game_on(laptop)["puzzle"]))[0], 1)
    send_form(laptop, f"{server.url}/accounts/login/?next=/unlimited/", "Sign in", name.lower())
    expect(laptop.locator(".belongings")).to_have_text("1 game")
    press(laptop, "Yes, add them")
    expect(row(laptop, 1).locator("[data-mark]")).to_have_count(5)
    expect(laptop.locator("html")).to_have_attribute("data-theme", "dark")
    guess(laptop, answer, 2)

    with phone.expect_download() as download:
        phone.get_by_role("link", name="Download my data").click()
    assert [game["status"] for game in json.loads(download.value.path().read_text())["games"]] == ["won", "playing"]
    phone.get_by_role("link", name="Delete my account").click()
    phone.get_by_label("Current password").fill(PASSWORD)
    press(phone, "Show password")
    expect(phone.get_by_label("Current password")).to_have_attribute("type", "text")
    press(phone, "Delete my account for good")
    expect(phone.get_by_text("Your account is deleted.")).to_be_visible()
    laptop.goto(f"{server.url}/account/")
    expect(laptop.get_by_text("You're playing as a guest")).to_be_visible()


def test_a_racer_signs_up_in_another_tab_and_races_on(server, new_page):
    page = new_page()
    open_room(page, server)
    page.get_by_role("button", name="Start").click()
    answer = await_start(page, server)
    game = game_on(page)["id"]
    guess(page, misses(answer)[0], 1)
    send_form(page.context.new_page(), f"{server.url}/accounts/signup/", "Sign up", new_name())
    page.bring_to_front()
    guess(page, misses(answer)[1], 2)
    page.reload()
    expect(row(page, 2).locator("[data-mark]")).to_have_count(5)
    assert game_on(page)["id"] == game
