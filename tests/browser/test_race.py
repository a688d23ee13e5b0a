import json
import re

from playwright.sync_api import expect

from tests.support.pages import PHONE, enter, game_on, guess, open_word, row
from tests.support.players import RemotePlayer, misses
from tests.support.rooms import await_start, in_view, open_room, options_for, rival, setting, take_seat, unfold_settings

MARKUP = "<img src=x onerror=alert(1)>"


def marked(page, name):
    return rival(page, name).locator(".tile[data-mark]")


def test_two_browsers_race_to_the_results(server, new_page):
    ada, bob = new_page(PHONE), new_page(permissions=["clipboard-read", "clipboard-write"])
    code = open_room(ada, server).split("/")[-1]
    # An hour fast: the countdown has to follow the server.
    bob.add_init_script("const real = Date.now; Date.now = () => real() + 3600e3")
    bob.goto(f"{server.url}/race/")
    bob.get_by_label("Room code").fill(code.lower())
    bob.keyboard.press("Enter")
    bob.wait_for_url("**/r/*")
    take_seat(bob, bob.url, MARKUP)
    expect(ada.locator("#members")).to_contain_text(MARKUP)
    ada.get_by_role("button", name="Start the race").click()
    answer = await_start(bob, server)
    expect(bob.locator("#race-clock")).to_have_text(re.compile(r"^0:\d\d$"))
    word = misses(answer)[0]
    bob.keyboard.type(word[:3])
    expect(rival(ada, MARKUP).locator("[data-typed]")).to_have_count(3)
    enter(bob, word[3:])
    expect(marked(ada, MARKUP)).to_have_count(5)
    expect(rival(ada, MARKUP).locator(".mini")).to_have_text("")
    assert ada.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [360, 640]

    bob.reload()
    expect(row(bob, 1)).to_have_text(word)
    guess(ada, answer, 1)
    expect(rival(ada, MARKUP).locator(".mini")).to_have_text(word)
    ada.get_by_role("button", name="Reactions").click()
    ada.get_by_role("button", name="🔥").click()
    expect(bob.locator("#floats")).to_have_text("🔥 Ada")
    enter(bob, answer)
    expect(ada.locator("#outcome-title")).to_have_text("You win!")
    expect(bob.locator("#standings tbody th")).to_have_text(["Ada", MARKUP])
    expect(bob.locator('img[src="x"]')).to_have_count(0)
    bob.get_by_role("button", name="Share the race").click()
    expect(bob.locator("#toast")).to_contain_text("Copied")
    shared = bob.evaluate("navigator.clipboard.readText()")
    assert "🥇 Ada 1/6" in shared
    # The title and the name hold "limit", "error" and "alert", which can be answers.
    assert answer not in shared.replace("Unlimited", "").replace(MARKUP, "")

    ada.goto(shared.split()[-1])
    expect(marked(ada, MARKUP)).to_have_count(10)
    ada.locator("#position").fill("0")
    expect(marked(ada, MARKUP)).to_have_count(0)
    ada.get_by_role("button", name="Replay").click()
    expect(marked(ada, MARKUP).first).to_be_visible()
    ada.get_by_role("button", name="Rematch").click()
    expect(bob.locator("#round-name")).to_have_text("Round 2")


def test_a_series_of_three_with_four_players_a_spectator_and_a_dropout(server, new_page):
    names = ["Ada", "Bob", "Cy", "Dee"]
    pages = [new_page(PHONE) for _ in names]
    ada, dee, tv = pages[0], pages[3], new_page()
    url = open_room(ada, server)
    for page, name in zip(pages[1:], names[1:], strict=True):
        take_seat(page, url, name)
    take_seat(tv, url, "TV", "Just watch")
    unfold_settings(ada)
    setting(ada, "auto_next").select_option("")
    setting(ada, "rounds").select_option("3")
    expect(tv.locator("#settings-summary")).to_contain_text("3 rounds")

    for leg in (1, 2, 3):
        ada.locator("#start").click()
        (answer,) = {await_start(page, server) for page in pages}
        expect(tv.locator("#round-name")).to_have_text(f"Round {leg} of 3")
        word = misses(answer)[0]
        if leg == 2:
            dee.context.set_offline(True)
            expect(dee.locator("#offline")).to_be_visible()
            enter(dee, word)
            dee.keyboard.type(answer[:2])
            guess(ada, word, 1)
            dee.context.set_offline(False)
            expect(marked(tv, "Dee")).to_have_count(5)
            expect(marked(dee, "Ada")).to_have_count(5)
            expect(row(dee, 2)).to_have_text(answer[:2])
            expect(dee.locator("#offline")).to_be_hidden()
        for page, name in zip(pages, names, strict=True):
            expect(tv.locator("#rivals .tile:not(:empty)")).to_have_count(0)
            enter(page, answer[2:] if leg == 2 and page is dee else answer)
            expect(rival(tv, name)).to_have_attribute("data-status", "won")
        for page in [*pages, tv]:
            in_view(page, "results")
        expect(tv.locator("#outcome-answer")).to_have_text(answer)

    assert tv.locator("#series tbody tr").all_inner_texts() == [
        "1\tAda\t2\t10",
        "2\tBob\t1\t10",
        "3\tCy\t0\t7",
        "4\tDee\t0\t3",
    ]
    expect(dee.locator("#outcome-title")).to_have_text("Ada wins the series")


def test_a_socket_that_died_in_sleep_is_replaced_and_the_guess_sent_again(server, new_page):
    page, dead = new_page(), []

    def through_a_bad_network(near):
        far, generation = near.connect_to_server(), len(dead)
        near.on_message(lambda message: len(dead) > generation or far.send(message))
        far.on_message(lambda message: len(dead) > generation or near.send(message))

    page.route_web_socket(re.compile("/ws/"), through_a_bad_network)
    page.clock.install()
    bob = RemotePlayer(server, "Bob").join(open_room(page, server).split("/")[-1])
    page.locator("#start").click()
    word = misses(await_start(page, server))[0]
    dead.append(True)
    enter(page, word)
    bob.wait_for_start()
    bob.guess(word, 1)
    page.clock.fast_forward("10:00")
    expect(marked(page, "Bob")).to_have_count(5)
    expect(row(page, 1).locator("[data-mark]")).to_have_count(5)
    bob.close()


def test_the_host_locks_removes_and_hands_over(server, new_page):
    ada, bob, cy = new_page(), new_page(), new_page()
    url = open_room(ada, server)
    take_seat(bob, url, "Bob")
    take_seat(cy, url, "Cy")
    options_for(ada, "Cy").get_by_role("button", name="Remove").click()
    ada.get_by_role("dialog", name="Remove Cy?").get_by_role("button", name="Remove").click()
    expect(cy.locator("#closed-reason")).to_have_text("The host removed you from this room")
    unfold_settings(ada)
    ada.get_by_label("Locked").check()
    expect(bob.get_by_label("Locked")).to_be_checked()
    stranger = new_page()
    take_seat(stranger, url, "Dee")
    expect(stranger.locator("#closed-reason")).to_have_text("This room is locked")
    options_for(ada, "Bob").get_by_role("button", name="Make host").click()
    expect(bob.locator("#start")).to_be_visible()
    expect(ada.locator("#start-note")).to_have_text("Bob will start the race")


def test_a_room_opens_on_a_pasted_link_and_streamer_mode_hides_letters_and_code(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/race/")
    page.get_by_label("A puzzle from a link").check()
    page.get_by_label("The puzzle's link").fill(f"Try it! {server.url}/p/{RemotePlayer(server).challenge('horse')}")
    page.get_by_role("button", name="Open the room").click()
    page.wait_for_url("**/r/*")
    code = page.url.split("/")[-1]
    take_seat(page, page.url, "Ada")
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Streamer mode").check()
    page.reload()
    in_view(page, "lobby")
    assert code not in page.url + page.inner_text("body").replace(" ", "")
    expect(page.locator(".invite img")).to_be_hidden()
    page.locator("#start").click()
    assert await_start(page, server) == "horse"
    guess(page, "robot", 1)
    expect(row(page, 1).locator(".tile").first).to_have_css("font-size", "0px")
    expect(page.locator(".key[data-mark]")).to_have_count(0)
    enter(page, "horse")
    in_view(page, "results")
    expect(page.locator("#outcome-answer")).to_be_hidden()
    page.goto(server.url + page.locator("#replay").get_attribute("href"))
    expect(page.locator("#answer")).to_have_text("horse")
    expect(page.locator("#answer")).to_be_hidden()
    expect(page.locator("#rivals .tile").first).to_have_css("font-size", "0px")
    page.locator("#analysis").click()
    expect(page.locator(".eyebrow .secret")).to_have_text("horse")
    expect(page.locator(".eyebrow .secret")).to_be_hidden()
    page.get_by_role("link", name="Ada").last.click()
    expect(page.locator(".step .tile").last).to_have_css("font-size", "0px")
    assert "horse" in page.locator(".steps").text_content().lower()
    assert page.locator(".steps .word:visible").count() == 0


def test_a_ghost_is_raced_at_its_true_pace(server, new_page):
    ada, bob = new_page(permissions=["clipboard-read", "clipboard-write"]), new_page(PHONE)
    open_word(ada, server, "horse")
    for number, word in enumerate(["robot", "crane", "horse"], 1):
        guess(ada, word, number)
    ada.get_by_role("button", name="Send to a friend").click()
    expect(ada.locator("#toast")).to_contain_text("Copied")
    link = ada.evaluate("navigator.clipboard.readText()").split()[-1]
    times = RemotePlayer(server).get(f"/api/ghosts/{game_on(ada)['id']}").json()["times"]

    bob.clock.install(time=0)
    bob.goto(link)
    expect(bob.locator("#ghost-start")).to_be_visible()
    bob.clock.pause_at(3600)
    bob.get_by_role("button", name="Start the race").click()
    game_on(bob)
    expect(marked(bob, "The ghost")).to_have_count(0)
    bob.clock.run_for(int(times[-1] * 1000) + 200)
    expect(marked(bob, "The ghost")).to_have_count(15)
    expect(rival(bob, "The ghost").locator(".mini")).to_have_text("")
    bob.clock.resume()
    guess(bob, "horse", 1)
    expect(bob.locator("#result-verdict")).to_contain_text("You win the race")
    expect(rival(bob, "The ghost").locator(".mini")).to_have_text("robotcranehorse")


def test_streamer_mode_keeps_the_letter_out_of_a_hard_mode_refusal(server, new_page):
    page, host = new_page(), RemotePlayer(server, "Bob")
    page.add_init_script("localStorage.streamer = true")
    code = host.open_room(puzzle=host.challenge("horse"))
    bob = host.join(code)
    bob.send("configure", settings={"hard": True})
    take_seat(page, f"{server.url}/r/{code}", "Ada")
    in_view(page, "lobby")
    bob.send("start", round=1)
    await_start(page, server)
    guess(page, "robot", 1)
    enter(page, "crane")
    expect(page.locator("#toast")).to_have_text("Hard mode: use the letters you have found")
    bob.close()


def test_a_join_that_the_server_could_not_take_is_tried_again_at_once(server, new_page):
    page, sockets = new_page(), []

    def refuse_the_first(near):
        sockets.append(near)
        if len(sockets) > 1:
            near.connect_to_server()
            return
        refusal = {"type": "refused", "command": "join", "code": "unavailable", "message": "Busy"}
        near.on_message(lambda _: near.send(json.dumps(refusal)))

    page.route_web_socket(re.compile("/ws/"), refuse_the_first)
    page.clock.install(time=0)
    page.goto(f"{server.url}/r/{RemotePlayer(server).open_room()}")
    page.clock.pause_at(3600)
    page.get_by_label("Your name").fill("Ada")
    page.keyboard.press("Enter")
    expect(page.locator("#offline")).to_be_visible()
    page.clock.run_for(1000)
    in_view(page, "lobby")


def test_play_goes_on_after_news_came_while_a_link_was_shown_for_copying(server, new_page):
    page = new_page()
    page.add_init_script("delete Navigator.prototype.clipboard; document.execCommand = () => false")
    bob = RemotePlayer(server, "Bob").join(open_room(page, server).split("/")[-1])
    page.get_by_role("button", name="Share the link").click()
    expect(page.get_by_label("Text to copy")).to_be_visible()
    bob.send("react", emoji="🔥")
    expect(page.locator("#announcer")).to_contain_text("Bob")
    page.get_by_role("button", name="Done").click()
    page.locator("#start").click()
    enter(page, await_start(page, server))
    in_view(page, "watching")
    bob.close()


def test_in_a_crowd_ones_own_place_and_the_buttons_stay_in_sight(server, new_page):
    page = new_page(PHONE)
    code = open_room(page, server).split("/")[-1]
    bots = [RemotePlayer(server, f"Bot {number}").join(code) for number in range(14)]
    page.locator("#start").click()
    answer = await_start(page, server)
    bots[0].wait_for_start()
    for bot in reversed(bots):
        bot.until(lambda state: state["round"] == 1)
        bot.guess(answer, 1)
    page.get_by_role("button", name="Players").click()
    expect(page.locator("#end-round")).to_be_in_viewport()
    page.locator("#end-round").click()
    page.get_by_role("button", name="End it").click()
    expect(page.locator("#standings .own")).to_be_in_viewport(ratio=0.9)
    expect(page.locator("#share-race")).to_be_in_viewport()
    expect(page.locator(".rival-name")).to_have_text(page.locator("#standings tbody th").all_inner_texts())
    for bot in bots:
        bot.close()
