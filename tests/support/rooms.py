"""What a person does in a room."""

from playwright.sync_api import expect

from tests.support.pages import game_on


def in_view(page, view):
    expect(page.locator("body")).to_have_attribute("data-view", view)


def take_seat(page, url, name, button="Take a seat"):
    if page.url != url:
        page.goto(url)
    page.get_by_label("Your name").fill(name)
    page.locator("#door").get_by_role("button", name=button).click()
    expect(page.locator("#door")).to_be_hidden()


def open_room(page, server, name="Ada"):
    """Gives the room's address."""
    page.goto(f"{server.url}/race/")
    page.get_by_role("button", name="Open the room").click()
    page.wait_for_url("**/r/*")
    take_seat(page, page.url, name)
    return page.url


def await_start(page, server):
    """Wait out the countdown, and give the round's answer."""
    in_view(page, "racing")
    expect(page.locator("#countdown")).to_be_hidden()
    return server.answer(game_on(page)["puzzle"])


def rival(page, name):
    return page.locator(".rival").filter(has=page.get_by_text(name, exact=True))


def unfold_settings(page):
    page.get_by_text("More settings").click()


def setting(page, name):
    return page.locator(f"#race-settings [name={name}]")


def options_for(page, name):
    page.get_by_role("button", name=f"Options for {name}").click()
    return page.get_by_role("dialog", name=name)


def end_round(page):
    page.get_by_role("button", name="Players").click()
    page.get_by_role("button", name="End the round").click()
    page.get_by_role("button", name="End it").click()


def code_of(url):
    return url.split("/")[-1]
