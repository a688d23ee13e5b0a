"""A room's pages when people misbehave, the host changes their mind, or the line goes dead."""

import json
from contextlib import closing

from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.pages import PHONE, enter
from tests.support.players import RemotePlayer
from tests.support.rooms import await_start, code_of, in_view, open_room, setting, take_seat, unfold_settings


class DeadLine:
    """While it is cut, the page's socket looks open and carries nothing."""

    def __init__(self, page):
        self.cut, self.sockets = False, []
        page.route_web_socket("**/ws/**", self._connect)

    def mend(self):
        self.cut = False
        while self.sockets:
            self.sockets.pop().close()

    def _connect(self, socket):
        server = socket.connect_to_server()
        socket.on_message(lambda text: self.cut or server.send(text))
        server.on_message(lambda text: self.cut or socket.send(text))
        self.sockets.append(socket)


def say(page, text):
    page.get_by_label("Your message").fill(text)
    page.keyboard.press("Enter")


def test_a_host_removes_someone_who_has_left_with_their_messages_and_lets_them_back(server, new_page):
    host, pupil = new_page(PHONE), new_page(PHONE)
    take_seat(pupil, url := open_room(host, server), "Bob")
    pupil.locator("#open-chat").click()
    say(pupil, "you all stink")
    expect(host.locator("#unread")).to_have_text("1")
    pupil.keyboard.press("Escape")
    pupil.get_by_role("button", name="Leave").click()
    host.get_by_text("Left or removed").click()
    host.locator("#departed").get_by_role("button", name="Remove").dblclick()
    host.get_by_role("dialog", name="Remove Bob?").get_by_role("button", name="Remove").click()
    expect(host.get_by_role("button", name="Let back in")).to_be_visible()
    expect(host.get_by_text("you all stink")).to_have_count(0)
    expect(host.locator("#unread")).to_be_hidden()
    assert_accessible(host, [("light", False)])
    pupil.goto(url)
    expect(pupil.locator("#closed-reason")).to_have_text("The host removed you from this room")
    host.get_by_role("button", name="Let back in").click()
    expect(host.get_by_role("button", name="Let back in")).to_be_hidden()
    pupil.get_by_role("button", name="Try again").click()
    in_view(pupil, "lobby")


def test_chat_and_a_late_answer_outlast_a_dead_line(server, new_page):
    page, host = new_page(PHONE, service_workers="block"), RemotePlayer(server)
    line = DeadLine(page)
    with closing(host.join(code := host.open_room())) as ada:
        take_seat(page, f"{server.url}/r/{code}", "Bob")
        ada.send("start")
        answer = await_start(page, server)
        line.cut = True
        enter(page, answer)
        page.locator("#open-chat").click()
        for text in ("one", "two"):
            say(page, text)
        expect(page.locator("#chat-log b")).to_have_text(["Sending…"] * 2)
        ada.current()
        ada.guess(answer, 1)
        ada.send("end")
        ada.until(lambda state: state["phase"] == "results")
        line.mend()
        expect(page.locator("#chat-log li")).to_have_text(["Bobone", "Bobtwo"])
        ada.current()
        assert [frame["text"] for frame in map(json.loads, ada.received) if frame["type"] == "said"] == ["one", "two"]
        page.keyboard.press("Escape")
        expect(page.get_by_text("Your answer arrived after the round had ended")).to_be_visible()


def test_a_hosts_changes_lose_nothing_unasked(server, new_page):
    page = new_page(PHONE)
    url = open_room(page, server)
    page.get_by_role("radio", name="Sprint").click()
    expect(setting(page, "hints")).not_to_be_checked()
    page.reload()
    page.get_by_role("radio", name="Classic").click()
    expect(setting(page, "hints")).to_be_checked()
    unfold_settings(page)
    setting(page, "rounds").select_option("3")
    setting(page, "auto_next").select_option("")

    page.get_by_role("button", name="Change your name").click()
    page.keyboard.type("Adel")
    page.evaluate("document.getElementById('start').click()")
    enter(page, await_start(page, server))
    in_view(page, "results")
    page.get_by_role("button", name="Players").click()
    page.get_by_role("button", name="Change your name").click()
    expect(page.locator("#new-name")).to_have_value("Adel")
    page.keyboard.press("Escape")

    setting(page, "rounds").select_option("5")
    expect(page.locator("#round-name")).to_have_text("Round 1 of 5")
    for choice, start in [("Keep playing", "Next round"), ("End the series", "Rematch")]:
        page.get_by_role("radio", name="Teams").click()
        page.get_by_role("dialog", name="End the series?").get_by_role("button", name=choice).click()
        expect(page.locator("#start")).to_have_text(start)

    server.query("UPDATE game_room SET closed = true, version = version + 1 WHERE code = %s", code_of(url))
    expect(page.locator("#closed-reason")).to_have_text("This room has closed")
