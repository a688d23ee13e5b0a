"""The on-screen keyboard under real fingers, which overlap and slide."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.pages import PHONE, open_word, row


class Fingers:
    """Touches as a screen reports them. Each finger is named for the key that it came down on."""

    def __init__(self, page):
        self.page = page
        self.system = page.context.new_cdp_session(page)
        self._down = {}

    def touch(self, name, across=0.5):
        box = key(self.page, name).bounding_box()
        number = max((each["id"] for each in self._down.values()), default=0) + 1
        self._down[name] = {"id": number, "x": box["x"] + box["width"] * across, "y": box["y"] + box["height"] / 2}
        self._send("touchStart", *self._down.values())

    def slide(self, name, x=0, y=0):
        for _ in range(6):
            self._down[name]["x"] += x / 6
            self._down[name]["y"] += y / 6
            self._send("touchMove", *self._down.values())

    def lift(self, name):
        self._send("touchEnd", self._down.pop(name))

    def roll(self, *names):
        """Each finger comes down before the one before it has lifted."""
        self.touch(names[0])
        for before, name in pairwise(names):
            self.touch(name)
            self.lift(before)
        self.lift(names[-1])

    def _send(self, type, *points):
        self.system.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": points})


def key(page, name):
    return page.locator({"submit": ".key.submit", "erase": ".key.icon-erase"}.get(name, f'[data-key="{name}"]'))


@pytest.fixture
def page(server, new_page):
    opened = new_page(PHONE)
    open_word(opened, server, "horse")
    return opened


@pytest.fixture
def fingers(page):
    return Fingers(page)


@pytest.mark.parametrize("lifted", ["pa", "ap"])
def test_two_thumbs_type_in_the_order_that_they_land(page, fingers, lifted):
    fingers.touch("p")
    fingers.touch("a")
    for letter in lifted:
        fingers.lift(letter)
    fingers.roll("l")
    expect(row(page, 1)).to_have_text("pal")
    expect(page.locator(".held")).to_have_count(0)


def test_a_whole_guess_is_rolled_with_a_correction(page, fingers):
    fingers.roll(*"robx", "erase", *"ot", "submit", "h")
    expect(row(page, 1).locator("[data-mark]")).to_have_text(list("robot"))
    expect(row(page, 2)).to_have_text("h")


def test_a_finger_that_slides_types_the_key_that_it_landed_on(page, fingers):
    for letter, x, y in [("g", 18, 0), ("a", 0, -18), ("p", -80, -120)]:
        fingers.touch(letter)
        fingers.slide(letter, x, y)
        fingers.lift(letter)
    expect(row(page, 1)).to_have_text("gap")


def test_a_tap_between_two_keys_types_the_nearer(page, fingers):
    fingers.touch("g", across=1.03)
    expect(row(page, 1)).to_have_text("g")


def test_two_thumbs_that_drift_apart_do_not_zoom(page, fingers):
    fingers.touch("f")
    fingers.touch("h")
    fingers.slide("f", x=-90)
    fingers.slide("h", x=90)
    expect(row(page, 1)).to_have_text("fh")
    assert page.evaluate("visualViewport.scale") == 1


def test_a_key_answers_before_the_finger_lifts(page, fingers):
    fingers.touch("g")
    expect(row(page, 1)).to_have_text("g")
    expect(key(page, "g")).to_have_css("outline-style", "solid")
    fingers.lift("g")
    expect(key(page, "g")).to_have_css("outline-style", "none")


def test_lifting_from_the_last_guess_does_not_close_the_result(page, fingers):
    fingers.roll(*"horse")
    page.evaluate("addEventListener('click', () => (window.clicked = true), true)")
    fingers.touch("submit")
    expect(page.locator("#result")).to_be_visible()
    fingers.lift("submit")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert not page.evaluate("window.clicked")
    expect(page.locator("#result")).to_be_visible()


@pytest.mark.parametrize(
    "events",
    [
        ["click"],
        ["mousedown", "mouseup", "click"],
        ["pointerdown", "mousedown", "pointerup", "mouseup", "click"],
        ["touchstart", "pointerdown", "mousedown", "touchend", "pointerup", "mouseup", "click"],
    ],
    ids=len,
)
def test_a_screen_readers_activation_types_one_letter(page, fingers, events):
    """Screen readers differ in how much of a mouse they imitate."""
    fingers.roll("g")
    for _ in range(2):
        key(page, "g").evaluate(
            """(key, events) => events.forEach((type) =>
              key.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: "mouse" })))""",
            events,
        )
    expect(row(page, 1)).to_have_text("ggg")


def test_a_mouse_that_was_dragged_off_a_key_leaves_it_working(server, new_page):
    page = new_page()
    open_word(page, server, "horse")
    key(page, "g").drag_to(page.locator("#board"))
    key(page, "g").dispatch_event("click")
    key(page, "g").click(button="right")
    key(page, "a").dblclick()
    expect(row(page, 1)).to_have_text("ggaa")
    key(page, "erase").press("Enter")
    expect(row(page, 1)).to_have_text("gga")
