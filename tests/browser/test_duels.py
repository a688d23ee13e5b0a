from playwright.sync_api import expect

from tests.support.pages import PHONE, game_on, guess
from tests.support.players import misses


def play_three(page, server, guesses):
    for word in range(1, 4):
        expect(page.get_by_text(f"Word {word} of 3")).to_be_visible()
        answer = server.answer(game_on(page)["puzzle"])
        expect(page.locator("#hint")).to_be_hidden()
        for number, each in enumerate([*misses(answer)[: guesses - 1], answer], 1):
            guess(page, each, number)
        expect(page.locator("#result")).to_be_visible()
        page.locator("#result-next").click()


def test_two_friends_keep_a_rivalry_going_from_their_home_pages(new_page, server):
    ada, ben = new_page(PHONE, timezone_id="America/Los_Angeles"), new_page(timezone_id="Europe/Prague")
    ada.goto(server.url)
    ada.get_by_role("link", name="Duel a friend").click()
    ada.get_by_label("Your name").fill("Ada")
    ada.get_by_role("button", name="Make the link").click()
    link = ada.locator("#link").input_value()
    ada.get_by_role("link", name="Play your three words").click()
    play_three(ada, server, 3)
    expect(ada.locator("h1")).to_have_text("Nobody's taken up your duel yet")

    ben.goto(link)
    ben.get_by_label("Your name").fill("Ben")
    ben.get_by_role("button", name="Take it up").click()
    play_three(ben, server, 2)
    expect(ben.locator("h1")).to_have_text("You win!")
    ben.get_by_role("button", name="Rematch").click()
    play_three(ben, server, 2)

    ada.goto(server.url)
    expect(ada.locator(".call").first).to_contain_text("Your move against Ben, 0\u2060–\u20601")
    ada.locator(".call").first.get_by_role("link").click()
    guess(ada, misses(server.answer(game_on(ada)["puzzle"]))[0], 1)
    expect(ada.locator(".rival [data-mark]")).to_have_count(5)
    expect(ada.locator(".rival .mini")).to_have_text("")
