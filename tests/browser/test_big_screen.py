import pytest
from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.players import RemotePlayer, misses
from tests.support.rooms import open_room, rival, take_seat
from tests.support.worlds import MARKUP

TV = {"viewport": {"width": 1920, "height": 1080}}
LOOKS = [("dark", False), ("light", False)]

_EXTENT_OF_BOARDS = """() => {
  const space = document.getElementById("wall-space").getBoundingClientRect();
  const cards = [...document.querySelectorAll(".rival")].map((card) => card.getBoundingClientRect());
  const span = (from, to) => Math.max(...cards.map((card) => card[to])) - Math.min(...cards.map((card) => card[from]));
  return Math.max(span("left", "right") / space.width, span("top", "bottom") / space.height);
}"""


def in_scene(page, scene):
    expect(page.locator("body")).to_have_attribute("data-scene", scene)


def test_a_teacher_runs_a_race_without_giving_a_name(server, new_page):
    tv = new_page(TV)
    tv.goto(f"{server.url}/race/")
    tv.get_by_role("button", name="Host on a big screen").click()
    in_scene(tv, "lobby")
    expect(tv.locator("#start")).to_be_disabled()
    pupil = RemotePlayer(server, MARKUP).join(tv.locator("#room-code").inner_text().replace(" ", ""))
    assert (pupil.state["settings"]["closing"], len(pupil.state["members"])) == (60, 1)
    tv.get_by_role("button", name="Players and bots").click()
    tv.get_by_role("button", name="Easy").click()
    expect(tv.locator("#names li")).to_have_count(2)
    assert_accessible(tv, LOOKS)
    tv.keyboard.press("Escape")
    expect(tv.locator("#names")).to_contain_text(MARKUP)
    assert_accessible(tv, LOOKS)

    tv.get_by_role("button", name="Start the race").click()
    answer = server.answer(pupil.wait_for_start()["game"]["puzzle"])
    pupil.guess(miss := misses(answer)[0], 1)
    expect(rival(tv, MARKUP).locator("[data-mark]")).to_have_count(5)
    expect(rival(tv, MARKUP).locator(".mini")).to_have_text("")
    assert_accessible(tv, LOOKS)
    pupil.guess(answer, 2)
    expect(tv.locator("#answer")).to_have_text(answer)
    expect(rival(tv, MARKUP).locator(".mini")).to_have_text(miss + answer)
    in_scene(tv, "podium")
    expect(tv.locator(".podium-steps")).to_contain_text(MARKUP)
    assert tv.locator("img[src=x]").count() == 0
    assert_accessible(tv, LOOKS)
    pupil.close()


@pytest.mark.parametrize("count", [2, 100])
def test_the_boards_fill_the_screen_and_a_solve_starts_the_closing_clock(server, new_page, count):
    players = [RemotePlayer(server, f"Racer {number}") for number in range(count)]
    code = players[0].open_room(paced=True)
    sockets = [player.join(code) for player in players]
    tv = new_page(TV)
    tv.goto(f"{server.url}/r/{code}/tv")
    expect(tv.locator("#names li")).to_have_count(count)
    expect(tv.locator("#host-controls")).to_be_hidden()
    assert tv.locator("#names").evaluate("names => names.scrollHeight <= names.clientHeight")
    sockets[0].send("start")
    expect(tv.locator(".rival")).to_have_count(count)
    assert 0.85 < tv.evaluate(_EXTENT_OF_BOARDS) <= 1
    sockets[0].guess(server.answer(sockets[0].wait_for_start()["game"]["puzzle"]), 1)
    expect(tv.locator("#news")).to_have_text("Racer 0 got it in 1")
    expect(tv.locator("#clock")).to_have_class("closing")
    for socket in sockets:
        socket.close()


def test_the_screen_of_someone_who_is_removed_says_so(server, new_page):
    host, tv = RemotePlayer(server), new_page(TV)
    socket = host.join(code := host.open_room())
    take_seat(tv, f"{server.url}/r/{code}", "Bo")
    tv.goto(f"{server.url}/r/{code}/tv")
    in_scene(tv, "lobby")
    socket.send("kick", member=socket.until(lambda state: len(state["members"]) == 2)["members"][1]["id"])
    expect(tv.locator("#closed-title")).to_have_text("The host removed you from this room")
    expect(tv.get_by_role("link", name="Open your own room")).to_be_visible()
    socket.close()


def test_a_host_gives_up_their_seat_and_locks_other_screens_out(server, new_page):
    host, stranger = new_page(), new_page(TV)
    url = open_room(host, server)
    host.goto(f"{url}/tv")
    expect(host.locator("#names li")).to_have_text(["Ada"])
    host.get_by_role("button", name="Stop racing").click()
    expect(host.locator("#names li")).to_have_count(0)
    host.get_by_role("button", name="Format and settings").click()
    host.get_by_text("More settings").click()
    host.locator("[name=locked]").click()
    expect(host.locator("#room-code")).to_be_hidden()
    stranger.goto(f"{url}/tv")
    expect(stranger.locator("#closed-title")).to_have_text("This room is locked")
    assert_accessible(stranger, LOOKS)
    host.locator("[name=locked]").click()
    expect(host.locator("#room-code")).to_be_visible()
    stranger.get_by_role("link", name="Try again").click()
    in_scene(stranger, "lobby")


def test_a_clock_that_is_set_back_puts_no_countdown_over_the_boards(server, new_page):
    host, tv = RemotePlayer(server), new_page(TV)
    socket = host.join(code := host.open_room())
    socket.send("start")
    socket.until(lambda state: state["round"] == 1)
    in_room = "(SELECT id FROM game_room WHERE code = %s)"
    server.query(f"UPDATE game_round SET starts_at = '2100-01-01 00:00:00' WHERE room_id = {in_room}", code)
    tv.goto(f"{server.url}/r/{code}/tv")
    expect(tv.locator("#clock")).to_have_text("0:00")
    expect(tv.locator("#countdown")).to_be_hidden()
    socket.close()
