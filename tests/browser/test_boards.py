from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.accounts import PASSWORD, new_name, sign_up
from tests.support.pages import PHONE, guess, open_board
from tests.support.players import RemotePlayer, misses

# The same day for everyone, whatever their clock.
GAME = "?edition=daily-word&language=en"


def solve_daily(page, server):
    answer = open_board(page, server, "/daily-word/en/")
    guess(page, misses(answer)[0], 1)
    guess(page, answer, 2)
    return answer


def listed_player(server):
    player = RemotePlayer(server, new_name())
    sign_up(player, player.name)
    player.ok(player.call("PATCH", "/api/me", {"public": True}))
    return player


def play_daily(player):
    game = player.open(edition="daily-word", mode="daily")
    player.play(game, player.server.answer(game["puzzle"]))


def start_group(page, server, name):
    """Gives the invite link."""
    page.goto(f"{server.url}/groups/")
    page.get_by_label("Name of the group").fill("The Nováks")
    page.get_by_label("Your name").fill(name)
    page.locator("select[name=game]").select_option("daily-word en")
    page.get_by_role("button", name="Start the group").click()
    return page.get_by_role("textbox", name="Invite link").input_value()


def test_a_guest_turns_the_streak_on_carries_figures_over_and_reopens_a_game(server, new_page):
    page = new_page(PHONE)
    solve_daily(page, server)
    page.goto(f"{server.url}/stats/{GAME}")
    expect(page.locator("#streak")).to_be_hidden()
    page.get_by_role("switch", name="Count streak").check()
    expect(page.locator("#streak")).to_be_visible()

    page.get_by_role("link", name="Carry over statistics").click()
    for label, figure in {"Games played": "9", "Games won": "7", "Current streak": "4"}.items():
        page.get_by_label(label).fill(figure)
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#win-rate")).to_have_text("80%")
    expect(page.locator("#streak")).to_be_visible()
    expect(page.locator("#streak")).to_have_text("5")

    for day in ("Mon", "Tue", "Wed", "Thu"):
        page.get_by_role("button", name=day, exact=True).tap()
    expect(page.locator("#toast")).to_contain_text("up to three days off")
    page.reload()
    expect(page.get_by_role("button", pressed=True)).to_have_text(["Mon", "Tue", "Wed"])

    page.locator(".table th a").click()
    expect(page.locator("#board .row:has([data-mark])")).to_have_count(2)


def test_todays_board_updates_live_and_keeps_its_letters_until_the_viewer_finishes(server, new_page):
    page, rival = new_page(), listed_player(server)
    # So that only the socket can bring a change.
    page.route("**/live?*", lambda route: route.abort())
    page.goto(f"{server.url}/leaderboard/{GAME}")
    play_daily(rival)
    grid = page.get_by_role("row").filter(has_text=rival.name).locator(".mini")
    expect(grid).to_be_visible()
    expect(grid).to_have_text("")
    answer = solve_daily(page.context.new_page(), server)
    page.bring_to_front()
    expect(grid).to_have_text(answer.upper())


def test_a_board_keeps_up_where_sockets_are_blocked(server, new_page):
    page, rival = new_page(), listed_player(server)
    page.route_web_socket("**/ws/**", lambda socket: socket.close())
    page.goto(f"{server.url}/leaderboard/{GAME}")
    play_daily(rival)
    expect(page.get_by_role("row").filter(has_text=rival.name)).to_be_visible()


def test_a_family_joins_compares_grids_and_meets_in_a_room(server, new_page):
    ada, bob = new_page(), new_page(PHONE)
    bob.goto(start_group(ada, server, "Ada"))
    bob.get_by_label("Your name").fill("Bob")
    bob.get_by_role("button", name="Join the group").click()
    ada.locator(".tabs").get_by_role("link", name="Today").click()
    solve_daily(ada.context.new_page(), server)
    expect(bob.locator(".grids li")).to_contain_text(["Ada"])
    bob.context.grant_permissions(["clipboard-read", "clipboard-write"])
    bob.get_by_role("button", name="Share the table").tap()
    expect(bob.locator("#toast")).to_contain_text("Copied")
    assert "🥇 Ada 2/" in bob.evaluate("navigator.clipboard.readText()")

    ada.get_by_role("button", name="Race now").click()
    ada.wait_for_url("**/r/*")
    expect(bob.get_by_role("link", name="Join the room")).to_have_attribute("href", ada.url.removeprefix(server.url))
    expect(bob.get_by_role("button", name="Race now")).to_be_hidden()

    ada.goto(f"{bob.url}members/")
    ada.once("dialog", lambda dialog: dialog.accept())
    ada.get_by_role("button", name="Remove").click()
    expect(bob.get_by_text("This group is gone")).to_be_visible()


# At any moment, at least one of these is on another day than UTC.
@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_any_page_tells_the_server_the_devices_zone(server, new_page, zone):
    page, today = new_page(PHONE, timezone_id=zone), datetime.now(ZoneInfo(zone))
    page.goto(f"{server.url}/stats/?edition=unlimited")
    expect(page.locator(".calendar [aria-current]")).to_have_text(str(today.day))
    page.goto(f"{server.url}/accounts/signup/")
    page.get_by_label("Name", exact=True).fill(new_name())
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    page.wait_for_url(f"{server.url}/")
    assert page.request.get(f"{server.url}/api/me").json()["timezone"] == zone


def test_the_pages_fit_a_phone_and_pass_axe(server, new_page):
    page = new_page(PHONE)
    play_daily(listed_player(server))
    solve_daily(page, server)
    start_group(page, server, "W" * 40)
    group = page.url.removeprefix(server.url).removesuffix("members/")
    own = [f"{path}{GAME}" for path in ("/stats/", "/stats/games/", "/stats/carry-over/", "/leaderboard/", "/groups/")]
    for path in [*own, group, f"{group}week/", f"{group}month/", f"{group}boards/", f"{group}members/"]:
        page.goto(server.url + path)
        assert_accessible(page)
    invited = new_page(PHONE)
    invited.goto(page.locator("input.invitation").input_value())
    assert_accessible(invited)
