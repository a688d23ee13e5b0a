from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.curating import ANSWERS, CALENDAR, GUESSES, HISTORY, PASSWORD, REFUSED, REPORTS, enrol, workbook
from tests.support.pages import PHONE
from tests.support.players import RemotePlayer


@pytest.fixture
def sign_in(server, new_page):
    def as_new_curator(*device, **options):
        page = new_page(*device, **options)
        page.goto(f"{server.url}/admin/")
        page.get_by_label("Username").fill(enrol(server))
        page.get_by_label("Password").fill(PASSWORD)
        page.get_by_role("button", name="Log in").click()
        page.wait_for_url("**/admin/")
        return page

    return as_new_curator


def test_a_curator_imports_a_workbook_and_undoes_it(server, sign_in):
    def state():
        return server.query("SELECT state FROM game_answer WHERE word = 'čučoro'")

    page = sign_in()
    page.get_by_role("link", name="Answers").click()
    page.get_by_role("link", name="Add answers").click()
    page.get_by_label("Add to").select_option(label="Daily Word, Slovenčina")
    chooser = page.get_by_label("Or choose a file")
    chooser.set_input_files({"name": "big.txt", "mimeType": "text/plain", "buffer": b"a" * (5 * 2**20 + 1)})
    assert "5 MB" in chooser.evaluate("input => input.validationMessage")
    rows = [["New words"], ["id", "word"], [1, "ČUČORO"], [2, "abeceda"], [3, "kôň"], [4, "ťuťuťu"]]
    chooser.set_input_files({"name": "new.xlsx", "mimeType": "application/zip", "buffer": workbook(rows)})
    page.get_by_role("button", name="Preview").click()

    expect(page.get_by_role("row", name="5 kôň has 3 letters")).to_be_visible()
    expect(page.get_by_role("row", name="4 abeceda is already an answer")).to_be_visible()
    assert state() == []
    page.get_by_label("Column of words").select_option(label="1: id")
    expect(page.get_by_role("button", name="Add the ticked lines")).to_be_disabled()
    page.get_by_label("Column of words").select_option(label="2: word")
    page.get_by_label("ťuťuťu").uncheck()
    assert_accessible(page, looks=[("light", False)])
    page.get_by_role("button", name="Add the ticked lines").click()
    page.get_by_role("link", name="Review or undo").click()
    expect(page.get_by_role("heading", name="Added ČUČORO to Daily Word")).to_be_visible()
    assert state() == [("active",)]
    page.get_by_role("button", name="Undo this change").click()
    expect(page.get_by_role("cell", name="Undone")).to_be_visible()
    assert state() == []


def test_a_curator_pins_shows_and_swaps_a_daily_on_a_phone(server, sign_in):
    day = (datetime.now(UTC) + timedelta(days=400)).date()
    page = sign_in(PHONE)
    page.get_by_role("link", name="Calendar").click()
    page.get_by_label("Date").fill(str(day))
    page.get_by_role("button", name="Go to date").click()
    cell = page.locator(f"#day-{day}")
    cell.get_by_label("Word").fill("nymph")
    cell.get_by_role("button", name="Pin", exact=True).click()
    expect(cell).to_contain_text("Pinned")
    expect(cell).to_be_in_viewport()
    expect(page.get_by_role("link", name="Review or undo")).to_be_in_viewport()
    assert "nymph" not in page.content().lower()

    cell.get_by_role("button", name="Show").click()
    expect(cell.locator(".word")).to_have_text("nymph")
    cell.get_by_text("Change").click()
    cell.get_by_role("button", name="Swap").click()
    expect(page.get_by_text("nymph")).to_be_hidden()
    assert_accessible(page, looks=[("light", False)])
    page.get_by_role("button", name="Yes, go ahead").click()
    cell.get_by_role("button", name="Show").click()
    ((swapped,),) = server.query("SELECT answer FROM game_puzzle WHERE day = %s", str(day))
    assert swapped != "nymph"
    expect(cell.locator(".word")).to_have_text(swapped)
    cell.get_by_text("Change").click()
    cell.get_by_role("button", name="Unpin").click()
    expect(cell).not_to_contain_text("Pinned")


def test_the_curators_pages_fit_a_phone_and_pass_axe(server, sign_in):
    RemotePlayer(server).post("/api/reports", kind="missing", word="qqqzz")
    page = sign_in(PHONE)
    for path in (
        ANSWERS + "?q=horse",
        f"{ANSWERS}add/",
        f"{ANSWERS}lists/",
        f"{GUESSES}add/",
        CALENDAR,
        REPORTS,
        REFUSED,
        HISTORY,
    ):
        page.goto(server.url + path)
        assert_accessible(page, looks=[("light", False), ("dark", False)])
