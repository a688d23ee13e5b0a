"""The formats, the tension and the talk of a private room."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.pages import PHONE, enter, game_on, guess, row
from tests.support.players import RemotePlayer, misses
from tests.support.rooms import (
    await_start,
    code_of,
    end_round,
    in_view,
    open_room,
    options_for,
    rival,
    setting,
    take_seat,
    unfold_settings,
)

LIGHT = [("light", False)]
COUNT_TONES = """window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); }"""


@pytest.fixture
def page(new_page):
    return new_page(PHONE, permissions=["clipboard-read", "clipboard-write"])


@pytest.fixture
def join(server):
    sockets = []

    def seat(page, *names):
        sockets.extend(RemotePlayer(server, name).join(code_of(page.url)) for name in names)
        expect(page.locator("#members")).to_contain_text(names[-1])
        return sockets[-len(names) :]

    yield seat
    for each in sockets:
        each.close()


def solve(socket, answer, round=1):
    socket.wait_for_start(round)
    socket.guess(answer, 1)


def tap_through_socket(page, change):
    """`change` gives the frames that the page gets in place of each of the server's."""

    def route(near):
        far = near.connect_to_server()
        far.on_message(lambda text: [near.send(json.dumps(frame)) for frame in change(json.loads(text))])

    page.route_web_socket(re.compile("/ws/"), route)


def test_a_solve_is_told_and_heard_and_nothing_moves_the_board(server, page, join):
    page.add_init_script(COUNT_TONES)
    open_room(page, server)
    *_, eve = join(page, "Ben", "Cy", "Dee", "Di", "Eve")
    unfold_settings(page)
    setting(page, "closing").select_option("30")
    page.locator("#start").click()
    answer = await_start(page, server)
    place, tones = page.locator("#board").bounding_box(), page.evaluate("tones")
    solve(eve, answer)
    expect(page.locator("#ticker")).to_have_text("Eve got it in 1")
    expect(page.locator("#live-place")).to_have_text("2nd of 6")
    expect(page.locator("#race-clock.closing")).to_have_text(re.compile(r"0:(30|[12]\d)"))
    expect(page.locator(".rival-name").first).to_have_text("Eve")
    expect(page.locator(".rival-name").first).to_be_visible()
    expect(page.locator(".rival").last).to_be_in_viewport(ratio=1)
    assert page.evaluate("tones") > tones
    page.get_by_role("button", name="Reactions").click()
    assert min(page.get_by_role("button", name="🔥").bounding_box()[side] for side in ("width", "height")) >= 44
    assert page.locator("#board").bounding_box() == place
    assert_accessible(page)

    page.get_by_role("button", name="Sound").click()
    page.reload()
    expect(page.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "false")
    game_on(page)
    enter(page, answer)
    expect(page.locator("#ticker")).to_have_text("You got it in 1")
    assert page.evaluate("tones") == 0
    page.get_by_role("button", name="My result").click()
    expect(page.locator("#result-ghost")).to_be_hidden()


def test_a_lone_host_is_offered_a_bot_and_never_told_that_they_won(server, page):
    open_room(page, server)
    page.locator("#offer-bot").click()
    expect(page.locator("#members li").last).to_contain_text("Medium bot")
    expect(page.locator("#offer-bot")).to_be_hidden()
    page.locator("#members").get_by_role("button", name="Remove").click()
    expect(page.locator("#offer-bot")).to_be_visible()
    page.locator("#start").click()
    enter(page, await_start(page, server))
    expect(page.locator("#outcome-title")).to_have_text("You solved it!")


@pytest.mark.parametrize("rows_arrive", [True, False])
def test_a_sprint_carries_what_was_typed_ahead_to_the_next_word(server, page, rows_arrive):
    tap_through_socket(page, lambda frame: [frame] * (rows_arrive or frame.get("status") != "won"))
    open_room(page, server)
    page.get_by_role("radio", name="Sprint").check()
    expect(setting(page, "hints")).not_to_be_checked()
    page.locator("#start").click()
    answer = await_start(page, server)
    # In one go, so that all of it is typed before the server has answered.
    page.evaluate(
        "keys => keys.forEach(key => document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true})))",
        [*answer, "Enter", *"walks", "Enter", *"ab"],
    )
    expect(page.locator("#round-name")).to_have_text("1 word")
    expect(row(page, 1).locator("[data-mark]")).to_have_text(list("walks"))
    expect(row(page, 2)).to_have_text("ab")
    end_round(page)
    expect(page.locator("#outcome-title")).to_have_text("You solved 1 word!")
    expect(page.locator("#outcome-answer")).to_have_text(answer)


def test_a_sprint_names_a_missed_word_and_keeps_keys_pressed_past_its_last_row(server, page):
    open_room(page, server)
    page.get_by_role("radio", name="Sprint").check()
    page.locator("#start").click()
    answer = await_start(page, server)
    page.keyboard.type("\n".join([*misses(answer)[:6], "ab"]))
    expect(page.locator("#ticker")).to_have_text(f"The word was {answer.upper()}")
    expect(page.locator("#board")).to_have_text("ab")


def test_whoever_is_knocked_out_finishes_alone_and_watches_to_the_podium(server, page, join):
    open_room(page, server)
    ben, cy = join(page, "Ben", "Cy")
    page.get_by_role("radio", name="Knockout").check()
    unfold_settings(page)
    setting(page, "auto_next").select_option("60")
    page.locator("#start").click()
    answer = await_start(page, server)
    solve(ben, answer)
    solve(cy, answer)
    page.get_by_role("button", name="Players").click()
    expect(page.locator("#switch-role")).to_be_hidden()
    page.keyboard.press("Escape")
    end_round(page)
    expect(page.locator("#outcome-line")).to_have_text("You're out. Stay and cheer the others on!")
    expect(page.locator("#start-note")).to_have_text(re.compile(r"Next round in \d+"))
    page.get_by_role("button", name="Pause").click()
    expect(page.locator("#start-note")).to_be_hidden()
    page.get_by_role("button", name="Finish on your own").click()
    guess(page, misses(answer)[0], 1)
    enter(page, answer)
    expect(page.locator("#outcome-answer")).to_have_text(answer)
    in_view(page, "results")

    page.get_by_role("button", name="Next round").click()
    expect(page.locator("#outcome-title")).to_have_text("You're out. Who'll last?")
    expect(page.locator("#round-name")).to_have_text("The final")
    answer = server.answer(cy.wait_for_start(2)["game"]["puzzle"])
    solve(cy, answer, 2)
    expect(page.locator("#ticker")).to_have_text("Cy got it in 1")
    solve(ben, answer, 2)
    expect(page.locator("#outcome-title")).to_have_text("Cy wins the series")
    expect(page.locator('.podium [data-rank="3"]')).to_contain_text("Ada")
    expect(page.locator("#tonight")).to_contain_text("Cy 1")
    assert_accessible(page)
    page.get_by_role("button", name="Share the race").click()
    expect(page.locator("#toast")).to_contain_text("Copied")
    assert "/series/" in page.evaluate("navigator.clipboard.readText()")
    with page.context.expect_page():
        page.get_by_role("link", name="Replay and analysis").click()
    expect(page.get_by_role("button", name="Rematch")).to_be_visible()


def test_the_host_moves_people_between_teams(server, page, join):
    open_room(page, server)
    ben, cy = join(page, "Ben", "Cy")
    page.get_by_role("radio", name="Teams").check()
    page.get_by_label("Team of Cy").select_option("2")
    cy.until(lambda state: [each["team"] for each in state["members"]] == [1, 2, 2])
    assert_accessible(page, LIGHT)
    page.locator("#start").click()
    answer = await_start(page, server)
    expect(page.locator("#ticker")).to_have_text("You're racing for Team 1")
    expect(rival(page, "Cy")).to_have_attribute("data-team", "2")
    guess(page, answer, 1)
    solve(ben, answer)
    solve(cy, answer)
    expect(page.locator("#outcome-title")).to_have_text("Your team wins the series!")


def test_chat_stays_text_and_a_mute_is_remembered(server, page, join):
    open_room(page, server)
    ben, cy = join(page, "Ben", "Cy")
    ben.send("say", text="<b>hi</b>")
    expect(page.locator("#ticker")).to_have_text("Ben: <b>hi</b>")
    page.get_by_role("button", name="Chat 1").click()
    enter(page, "Hello")
    cy.expect("said", text="Hello")
    expect(page.locator("#chat-log bdi")).to_have_text(["<b>hi</b>", "Hello"])
    assert_accessible(page, LIGHT)
    page.keyboard.press("Escape")
    options_for(page, "Ben").get_by_role("button", name="Mute").click()
    page.reload()
    expect(page.locator("#members li", has_text="Ben")).to_contain_text("muted")
    ben.send("react", emoji="🔥")
    ben.send("say", text="Unheard")
    cy.expect("said", text="Unheard")
    cy.send("say", text="Heard")
    expect(page.locator("#chat-log bdi")).to_have_text(["Heard"])
    assert page.locator("#floats p").count() == 0


def test_the_lobby_says_who_has_played_the_daily(server, page):
    bob = RemotePlayer(server, "Bob")
    daily = bob.open(mode="daily")
    bob.play(daily, server.answer(daily["puzzle"]))
    code = bob.open_room(mode="daily")
    host = bob.join(code)
    take_seat(page, f"{server.url}/r/{code}", "Ada")
    expect(page.locator("#played-names")).to_contain_text("Bob")
    host.send("hand_over", member=host.until(lambda state: len(state["members"]) == 2)["members"][1]["id"])
    page.get_by_role("button", name="Use a fresh word").click()
    expect(page.locator("#played-notice")).to_be_hidden()
    host.close()


def test_a_skipped_end_can_be_reached_and_a_clock_set_back_does_not_cover_the_board(server, page, join):
    def lagging(frame):
        return [] if frame.get("phase") == "results" else [frame | {"now": "2000-01-01T00:00:00Z"}]

    tap_through_socket(page, lagging)
    open_room(page, server)
    (ben,) = join(page, "Ben")
    page.locator("#start").click()
    await_start(page, server)
    page.get_by_role("button", name="Players").click()
    options_for(page, "Ben").get_by_role("button", name="Make host").click()
    ben.until(lambda state: state["host"] == state["you"])
    ben.send("end", round=1)
    results = ben.until(lambda state: state["results"])["results"]
    ben.send("start", round=2)
    expect(page.locator("#ticker")).to_have_text("Last round's results are under Players")
    page.get_by_role("button", name="Players").click()
    expect(page.get_by_role("link", name="Last round's results")).to_have_attribute("href", results)
