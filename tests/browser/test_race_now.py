import re

from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.pages import PHONE, enter, game_on
from tests.support.players import RemotePlayer
from tests.support.rooms import await_start, code_of, in_view

LIGHT = [("light", False)]


def race_now(page, server):
    page.goto(server.url)
    page.locator("[data-race-now]").first.dblclick()
    in_view(page, "waiting")
    move_start(server, page, "2999-01-01")


def move_start(server, page, day):
    server.query("UPDATE game_room SET next_round_at = %s WHERE code = %s", day, code_of(page.url))


def solve_three(page, server):
    for word in range(1, 4):
        expect(page.locator("#round-name")).to_contain_text(f"Word {word} ·")
        expect(page.locator("#board [data-mark]")).to_have_count(0)
        enter(page, server.answer(game_on(page)["puzzle"]))
        if word < 3:
            # A solved word stays for a moment.
            expect(page.locator("#board [data-mark=c]")).to_have_count(5)


def test_a_first_visitor_races_bots_and_is_rated(server, new_page):
    page, watcher = new_page(PHONE, first_visit=True), new_page(PHONE)
    race_now(page, server)
    expect(page.locator("#match-clock")).to_have_text(re.compile(r"Starts in \d"))
    expect(page.locator("#match-racers .own bdi")).to_have_text(re.compile(r"^\w+ \w+$"))
    assert_accessible(page, LIGHT)
    page.get_by_role("button", name="Change your name").first.click()
    enter(page, "Ada")
    expect(page.locator("#match-racers .own bdi")).to_have_text("Ada")
    page.get_by_role("button", name="Change your name").first.click()
    page.keyboard.type("Adel")
    move_start(server, page, "2000-01-01")
    await_start(page, server)
    expect(page.locator("#rename")).to_be_hidden()
    expect(page.locator(".rival-bot")).to_have_count(2)
    expect(page.locator("#open-chat")).to_be_hidden()

    watcher.goto(page.url)
    expect(watcher.locator("#outcome-title")).to_have_text("This race began without you")
    expect(watcher.get_by_role("button", name="Race now")).to_be_in_viewport()
    page.locator(".brand").click()
    expect(page.locator("#question-text")).to_have_text("Leaving now counts as last place.")
    page.get_by_role("button", name="Stay").click()
    solve_three(page, server)
    expect(page.locator("#bot-records")).to_have_text(re.compile(r"Your record against .+ 1–0 · .+ 1–0"))
    expect(page.locator("#rating-figure")).to_have_text(re.compile(r"Your rating 15\d\d, \+\d+"))
    expect(page.locator("#rating-note")).to_have_text("Still finding your level: 9 more races.")
    assert_accessible(page)

    first = page.url
    page.get_by_role("button", name="Race again").click()
    in_view(page, "waiting")
    assert page.url != first
    page.get_by_role("button", name="Leave").click()
    page.wait_for_url(f"{server.url}/")
    page.goto(f"{server.url}/matches/")
    expect(page.get_by_role("link", name="Replay")).to_have_count(1)
    assert page.evaluate("fetch('/api/rating?edition=unlimited').then(each => each.json())")["matches"] == 1


def test_rivals_carry_on_in_a_private_room(server, new_page):
    page, bob = new_page(PHONE), RemotePlayer(server, "Bob")
    code = bob.ok(bob.post("/api/matches", edition="unlimited"))["code"]
    race_now(page, server)
    rival = bob.join(code)
    expect(page.locator("#match-racers")).to_contain_text("Bob")
    move_start(server, page, "2000-01-01")
    await_start(page, server)
    rival.wait_for_start()
    solve_three(page, server)
    expect(page.locator("#outcome-title")).to_have_text("You're 1st so far")
    expect(page.locator("#needs")).to_contain_text("Bob can't beat your total.")
    expect(page.get_by_role("button", name="Race again")).to_be_in_viewport()
    for done in range(3):
        state = rival.until(lambda state, done=done: len(state["earlier_answers"]) == done)
        rival.guess(server.answer(state["game"]["puzzle"]), 1)
    expect(page.locator("#rating-note")).to_contain_text("aren't rated")
    rival.send("regroup")
    sequel = rival.until(lambda state: state["sequel"])["sequel"]
    waiting_there = bob.join(code_of(sequel))
    page.get_by_role("button", name="Join them").click()
    in_view(page, "lobby")
    assert page.url == server.url + sequel
    rival.close()
    waiting_there.close()


def test_back_loses_neither_a_place_in_the_queue_nor_a_race(server, new_page):
    page, bob = new_page(PHONE), RemotePlayer(server, "Bob")
    race_now(page, server)
    missed = page.url
    rival = bob.join(bob.ok(bob.post("/api/matches", edition="unlimited"))["code"])
    page.go_back()
    rival.until(lambda state: len(state["racers"]) == 1)
    server.query("UPDATE game_room SET next_round_at = '2000-01-01' WHERE code = %s", code_of(missed))
    rival.until(lambda state: state["round"])
    page.goto(missed)
    page.wait_for_url(lambda url: url != missed)
    rival.send("leave")
    in_view(page, "waiting")

    move_start(server, page, "2000-01-01")
    in_view(page, "racing")
    racing = page.url
    page.go_back()
    expect(page.locator("#calls")).to_contain_text("Your race is still on.")
    page.locator("#race-now").click()
    expect(page.locator("#toast")).to_have_text("You're still in this race. Finish it first!")
    assert page.url == racing
