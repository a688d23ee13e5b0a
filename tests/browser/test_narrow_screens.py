"""On the narrowest phones nothing scrolls sideways, in any language of the interface."""

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.support.pages import NARROWEST, PHONE, enter
from tests.support.players import RemotePlayer
from tests.support.rooms import await_start, in_view
from tests.support.routes import CALLERS, PAGES
from tests.support.waiting import wait_for
from tests.support.worlds import World

NARROW = PHONE | {"viewport": {"width": NARROWEST, "height": 568}}
every_language = pytest.mark.parametrize("language", [code for code, _ in settings.LANGUAGES])

_TOO_WIDE = """(width) => {
  const found = document.documentElement.scrollWidth > width ? [`page ${document.documentElement.scrollWidth}`] : [];
  for (const dialog of document.querySelectorAll("dialog")) {
    const closed = !dialog.open;
    dialog.toggleAttribute("open", true);
    if (dialog.scrollWidth > dialog.clientWidth) found.push(`#${dialog.id} ${dialog.scrollWidth}`);
    dialog.toggleAttribute("open", !closed);
  }
  return found;
}"""


def too_wide(page):
    """The page, and those of its dialogs, that would scroll sideways."""
    return page.evaluate(_TOO_WIDE, NARROWEST)


@pytest.fixture(scope="module")
def addresses(server):
    """Every page, with the cookies of the first player who may see it."""
    world, found = World(server), []
    for route in PAGES:
        callers = [each for each in ("guest", "other") if route.statuses[CALLERS.index(each)] == 200]
        if route.method != "GET" or not callers:
            continue

        def settled(route=route, caller=callers[0]):
            response = world.ask(caller, route)
            return response.status_code != 202 and response

        response = wait_for(settled, "an analysis", 180)
        if response.text.startswith("<!doctype html>"):
            found.append((str(response.url), dict(world.callers[callers[0]].http.cookies)))
    return [*found, (f"{server.url}/no-such-page/", {})]


# Of the newer languages, German has the longest words.
@pytest.mark.parametrize("language", ["en", "sk", "cs", "de"])
def test_every_page(server, addresses, new_page, language):
    page, faults = new_page(NARROW, locale=language), {}
    for address, cookies in addresses:
        page.context.clear_cookies()
        page.context.add_cookies([{"name": name, "value": each, "url": server.url} for name, each in cookies.items()])
        page.goto(address)
        expect(page.locator("html")).to_have_attribute("lang", language)
        if page.locator(".playing #board").is_visible():
            page.wait_for_selector(".key")
        faults[address] = too_wide(page)
    assert len(faults) > 40
    assert {address: found for address, found in faults.items() if found} == {}


@every_language
def test_every_view_of_a_room(server, new_page, language):
    page, rival = new_page(NARROW, locale=language), RemotePlayer(server, "W" * 20)
    code = rival.open_room(puzzle=rival.challenge("kolotoč", "daily-word", "sk"))
    host = rival.join(code)
    page.goto(f"{server.url}/r/{code}")
    faults = {}

    def check(view):
        in_view(page, view)
        faults[view] = too_wide(page)

    check("door")
    page.locator("#door [name=name]").fill("M" * 20)
    page.keyboard.press("Enter")
    check("lobby")
    host.send("configure", settings={"rounds": 3})
    host.send("start", round=1)
    answer = await_start(page, server)
    check("racing")
    enter(page, answer)
    check("watching")
    host.wait_for_start()
    host.guess(answer, 1)
    check("results")
    host.close()
    assert {view: found for view, found in faults.items() if found} == {}


def test_seven_czech_letters_use_a_short_phones_width_and_submit_fits_on_its_side(server, new_page):
    page = new_page(PHONE | {"viewport": {"width": 375, "height": 553}}, locale="cs")
    page.goto(f"{server.url}/p/{RemotePlayer(server).challenge('kolotoč', 'daily-word', 'cs')}")
    page.wait_for_selector(".key")
    page.locator("#banner").evaluate("banner => Object.assign(banner, { hidden: false, textContent: 'Včera' })")
    tile = page.locator("#board .tile").first.bounding_box()
    assert tile["width"] >= 40
    assert tile["height"] >= 22
    page.set_viewport_size({"width": 667, "height": 300})
    expect(page.locator(".key.submit")).to_be_in_viewport(ratio=1)


def test_the_check_can_fail(server, new_page):
    page = new_page(NARROW)
    page.goto(server.url)
    page.evaluate("document.styleSheets[0].insertRule('main, #menu h2 { min-width: 400px }')")
    assert [each.split()[0] for each in too_wide(page)] == ["page", "#menu"]
