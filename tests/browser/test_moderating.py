from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.accounts import PASSWORD, accepted, new_name, sign_up, submit
from tests.support.pages import PHONE
from tests.support.players import RemotePlayer
from tests.support.rooms import code_of, open_room, options_for, take_seat

LOOKS = [("light", False), ("dark", False)]


@pytest.fixture
def admin(server, new_page):
    sign_up(RemotePlayer(server), name := new_name())
    server.query("UPDATE auth_user SET is_staff = true, is_superuser = true WHERE username = %s", name)
    page = new_page(PHONE)
    page.goto(f"{server.url}/admin/")
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    page.wait_for_url("**/admin/")
    return page


def test_an_admin_goes_from_a_player_to_their_group_and_room_on_a_phone(server, admin):
    sign_up(player := RemotePlayer(server), name := new_name())
    accepted(submit(player, "/groups/", game="unlimited en", group_name="Otters"))
    game = player.open()
    player.play(game, server.answer(game["puzzle"]))
    player.join(code := player.open_room()).close()
    assert_accessible(admin, LOOKS)
    admin.get_by_role("link", name="Players", exact=True).click()
    admin.get_by_role("textbox", name="Search").fill(name.upper())
    admin.get_by_role("button", name="Search").click()
    admin.get_by_role("rowheader").get_by_role("link", name=name).click()
    admin.get_by_role("button", name="Reset the name").click()
    expect(admin.get_by_role("heading", level=1)).to_contain_text("Player ")
    expect(admin.get_by_role("button", name="Let them choose a name again")).to_be_visible()
    expect(admin.get_by_role("cell", name="1/6")).to_be_visible()
    assert_accessible(admin, LOOKS)
    admin.get_by_role("link", name="Otters").click()
    assert_accessible(admin, LOOKS)
    admin.locator(".details").get_by_role("link").click()
    admin.get_by_role("link", name=code).click()
    admin.get_by_role("button", name="Close the room").click()
    expect(admin.get_by_text("Room closed")).to_be_visible()
    assert_accessible(admin, LOOKS)


def test_a_rude_name_stops_at_the_door_and_the_host_renames_another(server, new_page):
    host, guest = new_page(), new_page(PHONE)
    guest.goto(url := open_room(host, server))
    guest.get_by_label("Your name").fill("k0k0t")
    guest.get_by_role("button", name="Take a seat").click()
    expect(guest.get_by_text("keep it friendly")).to_be_visible()
    take_seat(guest, url, "ada")
    options_for(host, "ada 2").get_by_role("button", name="Give a new name").click()
    host.get_by_role("dialog", name="Give ada 2 a new name?").get_by_role("button", name="Give a new name").click()
    expect(guest.get_by_text("in this room").first).to_be_visible()
    expect(guest.get_by_text("ada 2")).to_have_count(0)

    guest.get_by_role("button", name="Change your name").click()
    guest.get_by_role("textbox", name="What shall we call you?").fill("Meanie")
    guest.keyboard.press("Enter")
    expect(guest.locator("#rename-problem")).to_contain_text("in this room")


def test_the_host_renames_from_the_big_screen(server, new_page):
    host = new_page()
    url = open_room(host, server)
    with closing(RemotePlayer(server, "Meanie").join(code_of(url))):
        host.goto(f"{url}/tv")
        host.get_by_role("button", name="Players and bots").click()
        host.get_by_role("button", name="Give a new name").click()
        host.locator("#question").get_by_role("button", name="Give a new name").click()
        expect(host.locator("main, #players").get_by_text("Meanie")).to_have_count(0)
        expect(host.locator("#players > li")).to_have_count(2)
