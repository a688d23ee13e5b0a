from playwright.sync_api import expect

from game.realtime.broadcast.showing import CHANGES_FROM_SEATS
from tests.support.pages import PHONE, guess
from tests.support.players import RemotePlayer, misses
from tests.support.rooms import await_start, in_view, rival, take_seat


def test_a_phone_keeps_up_with_a_big_room_on_changes_alone(new_page, server):
    players = [RemotePlayer(server, f"Racer {number}") for number in range(CHANGES_FROM_SEATS)]
    code = players[0].open_room()
    host, leaver, *others = sockets = [player.join(code) for player in players]
    page, frames = new_page(PHONE), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text)))
    take_seat(page, f"{server.url}/r/{code}", "Ada")
    in_view(page, "lobby")
    leaver.send("leave")
    host.until(lambda state: len(state["members"]) == CHANGES_FROM_SEATS)
    host.send("start")
    answer = await_start(page, server)
    expect(page.locator(".rival")).to_have_count(CHANGES_FROM_SEATS - 1)

    host.wait_for_start()
    host.guess(word := misses(answer)[0], 1)
    for _ in range(10):
        others[0].send("react", emoji="🔥")
    expect(page.locator("#floats")).to_contain_text("🔥 ×")
    guess(page, answer, 1)
    expect(rival(page, "Racer 0").locator(".row").first).to_have_text(word)
    host.send("end")
    in_view(page, "results")
    # On joining, and on finishing, when everyone's letters are news.
    assert sum(text.startswith('{"type":"state"') for text in frames) == 2
    for socket in sockets:
        socket.close()
