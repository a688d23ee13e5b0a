"""The pages that outlast a race: its results, its series and its ghosts."""

from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.pages import PHONE, game_on, guess
from tests.support.players import RemotePlayer, misses
from tests.support.rooms import rival
from tests.support.worlds import MARKUP

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def seated(server, names, **settings):
    players = [RemotePlayer(server, name) for name in names]
    code = players[0].open_room()
    sockets = [player.join(code) for player in players]
    sockets[0].send("configure", settings=settings)
    return players, sockets


def look_as(player, page):
    page.context.add_cookies([{"name": "guest", "value": player.http.cookies["guest"], "url": player.server.url}])


def solve(server, socket, round=1):
    answer = server.answer(socket.wait_for_start(round)["game"]["puzzle"])
    socket.guess(answer, 1)
    return answer


def test_a_series_page_follows_the_series_to_its_podium(server, new_page):
    players, (ada, bob) = seated(server, ["Ada", MARKUP], format="teams", rounds=2)
    page = new_page(PHONE, **CLIPBOARD)
    look_as(players[0], page)
    for round, headline in [(1, "The series so far"), (2, "Your team wins the series!")]:
        ada.send("start")
        solve(server, ada, round)
        ada.send("end")
        page.goto(server.url + ada.until(lambda state: state["phase"] == "results")["series"])
        expect(page.locator("h1")).to_have_text(headline)
    expect(page.locator("#table tbody th")).to_have_text(["Team 1", "Ada", "Team 2", MARKUP])
    expect(page.locator(".podium-steps li").first).to_contain_text("Ada")
    expect(page.get_by_role("link", name="Back to the room")).to_have_attribute("href", f"/r/{ada.state['code']}")
    page.get_by_text("Round 2", exact=True).click()
    expect(page.locator("details[open] tbody tr").first).to_contain_text("1/6")
    assert_accessible(page)
    page.get_by_role("button", name="Share").click()
    expect(page.locator("#toast")).to_contain_text("Copied")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert "🥇 Team 1" in shared
    assert shared.endswith(page.url)
    ada.close()
    bob.close()


def test_a_sprint_is_replayed_word_by_word_and_side_by_side_on_a_phone(server, new_page):
    players, sockets = seated(server, ["Ada", "Bo", "Cy", "Di"], format="sprint")
    ada = sockets[0]
    ada.send("start")
    first = solve(server, ada)
    second = server.answer(ada.until(lambda state: not state["game"]["rows"])["game"]["puzzle"])
    ada.guess(miss := misses(second)[0], 1)
    ada.send("end")
    page = new_page(PHONE)
    look_as(players[0], page)
    page.goto(server.url + ada.until(lambda state: state["phase"] == "results")["results"])
    board = rival(page, "Ada").locator(".mini")
    expect(page.locator("#standings tbody tr").first.locator("td")).to_have_text(["1", "1", "1"])
    expect(page.locator("#words button")).to_have_text([f"1 · {first.upper()}", "2 · ?"])
    expect(board).to_have_text(first)
    assert page.locator("#rivals").bounding_box()["height"] < PHONE["viewport"]["height"]
    assert_accessible(page)
    page.get_by_role("button", name="2 · ?").click()
    expect(board).to_have_text(miss)
    page.locator("#position").fill("0")
    expect(rival(page, "Ada").locator(".rival-status")).to_have_text("0 words")
    page.get_by_role("button", name="Replay").click()
    expect(rival(page, "Ada").locator(".rival-status")).to_have_text("1 word")
    for socket in sockets:
        socket.close()


def opened_at(server, game):
    return server.query("SELECT opened_at FROM game_game WHERE id = %s", game["id"].replace("-", ""))


def test_a_ghost_race_goes_on_through_a_reload_and_ends_on_both_boards(server, new_page):
    ada, page = RemotePlayer(server), new_page(PHONE)
    recorded = ada.play(ada.open(puzzle=ada.challenge("horse")), "robot", "horse")
    page.goto(f"{server.url}/ghost/{recorded['id']}")
    page.get_by_role("button", name="Start the race").click()
    started = opened_at(server, game_on(page))
    page.reload()
    assert opened_at(server, game_on(page)) == started
    guess(page, "horse", 1)
    expect(page.locator("#both-boards small")).to_contain_text(["1/6", "2/6"])
    expect(page.locator("#both-boards .mini")).to_have_text(["horse", "robothorse"])
    for letter in [page.locator(f"{boards} .tile").first for boards in ("#both-boards", "#rivals")]:
        assert letter.evaluate("tile => parseFloat(getComputedStyle(tile).fontSize)") > 0
    # Whoever sets a challenge knows its word.
    expect(page.locator("#result-verdict")).to_contain_text("just for fun")


def test_reading_the_rules_is_no_part_of_a_games_time(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/unlimited/free/")
    game = game_on(page)
    page.get_by_role("button", name="How to play").click()
    before = opened_at(server, game)
    with page.expect_response("**/api/games"):
        page.keyboard.press("Escape")
    assert opened_at(server, game) > before
