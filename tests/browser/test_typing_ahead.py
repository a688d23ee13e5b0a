"""Guesses that meet a lost connection or another tab, alone and in a room."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.pages import PHONE, enter, game_on, guess, open_word, row
from tests.support.players import misses
from tests.support.rooms import await_start, open_room


class Line:
    """Between a page and the server. While it is cut, no guess gets through."""

    def __init__(self, page):
        self.cut, self.sockets = False, []
        page.route("**/guesses", lambda route: route.abort() if self.cut else route.continue_())
        page.route_web_socket("**/ws/**", self._connect)

    def mend(self):
        self.cut = False
        while self.sockets:
            self.sockets.pop().close()

    def _connect(self, socket):
        server = socket.connect_to_server()
        socket.on_message(lambda text: (self.cut and json.loads(text)["type"] == "guess") or server.send(text))
        self.sockets.append(socket)


@pytest.fixture(params=["alone", "in a room"])
def board(request, server, new_page):
    """A page on an empty board, its line, and words that are accepted and wrong."""
    page = new_page(PHONE, service_workers="block")
    line = Line(page)
    if request.param == "alone":
        open_word(page, server, "horse")
        return page, line, misses("horse")
    open_room(page, server)
    page.get_by_role("button", name="Start the race").click()
    return page, line, misses(await_start(page, server))


def stored(page):
    return [each["word"] for each in game_on(page)["rows"]]


def test_good_guesses_typed_offline_outlive_the_bad_ones_before_them(board):
    page, line, words = board
    line.cut = True
    for word in ("qqqqq", words[0], "zzzzz", words[1]):
        enter(page, word)
    page.keyboard.type("cra")
    line.mend()
    expect(row(page, 2).locator("[data-mark]")).to_have_count(5)
    assert stored(page) == words[:2]
    expect(row(page, 3)).to_have_text("cra")
    for word in ("QQQQQ", "ZZZZZ"):
        expect(page.locator("#board-note")).to_contain_text(f"Not played: {word}. Not in the word list")
    enter(page, "ne")
    expect(page.locator("#board-note")).to_be_hidden()


def test_a_draft_as_the_first_release_stored_it_is_played_on(board):
    page, _, words = board
    draft = {"letters": "cr", "queue": [{"word": "qqqqq", "row": 1}, {"word": words[0], "row": 2}]}
    page.add_init_script(f"sessionStorage['draft-{game_on(page)['id']}'] = {json.dumps(json.dumps(draft))}")
    page.reload()
    expect(row(page, 1).locator("[data-mark]")).to_have_count(5)
    expect(row(page, 2)).to_have_text("cr")
    expect(page.locator("#board-note")).to_have_text("Not played: QQQQQ. Not in the word list")
    assert stored(page) == words[:1]


def test_enter_twice_is_no_error_and_a_tab_that_is_behind_says_what_happened(board):
    page, line, words = board
    guess(page, words[0], 1)
    page.keyboard.press("Enter")
    assert page.locator("#toast").is_hidden()

    tab = page.context.new_page()
    tab.goto(page.url)
    expect(row(tab, 1)).to_have_text(words[0])
    line.cut = True
    enter(page, words[1])
    enter(page, words[2])
    guess(tab, words[3], 2)
    line.cut = False
    expect(page.locator("#board-note")).to_have_text(
        f"Not played: {words[2].upper()}. You've played this row in another tab"
    )
    expect(row(page, 2)).to_have_text(words[3])
    expect(page.locator("#board .current")).to_have_text(words[1])
    assert stored(page) == [words[0], words[3]]
    page.keyboard.press("Enter")
    expect(row(page, 3).locator("[data-mark]")).to_have_count(5)


def test_a_correction_typed_before_the_answer_comes_is_kept_and_never_costs_a_row(board):
    page, line, words = board

    def correct(word, letter, *more):
        line.cut = True
        enter(page, word)
        for key in ("Backspace", letter, *more):
            page.keyboard.press(key)
        line.mend()

    correct("slotj", "h")
    expect(row(page, 1)).to_have_text("sloth")
    for _ in range(5):
        page.keyboard.press("Backspace")
    correct(words[0][:4] + "q", words[0][4], "Enter")
    expect(row(page, 1).locator("[data-mark]")).to_have_count(5)
    correct(words[1], "q", "Enter")
    expect(page.locator("#board-note")).to_contain_text(f"Not played: {words[1][:4].upper()}Q. The word that you")
    assert stored(page) == words[:2]
    for number in (3, 4, 5):
        guess(page, words[number], number)
    correct("slotj", "h")
    expect(row(page, 6)).to_have_text("sloth")
