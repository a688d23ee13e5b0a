import pytest
from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.pages import PHONE

_WITHOUT = "{ const real = CSS.supports; CSS.supports = (...all) => !String(all).includes('%s') && real(...all) }"
LACKS = {
    "Safari 15.3": "delete window.HTMLDialogElement",
    "Safari 16.3": "{ const real = matchMedia; matchMedia = (query) => real(/[<>]/.test(query) ? 'not all' : query) }",
    "Chrome 110": _WITHOUT % "cos(",
    "Firefox 109": _WITHOUT % "container-type",
}


@pytest.mark.parametrize("imitated", LACKS)
def test_an_older_browser_is_told_so_even_if_it_can_run_no_module(server, new_page, imitated):
    page = new_page(PHONE)
    page.goto(server.url)
    expect(page.locator("#old-browser")).to_be_hidden()
    page.add_init_script(LACKS[imitated])
    page.route("**/js/*", lambda route: route.continue_() if "old_browser" in route.request.url else route.abort())
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("This browser is too old")
    assert_accessible(page, [("dark", False)])
