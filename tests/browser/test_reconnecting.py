"""Firefox holds back a new socket after failed ones, so none is opened until the server answers over HTTP."""

from playwright.sync_api import expect

from tests.support.pages import enter
from tests.support.rooms import await_start, in_view, open_room


def test_no_socket_is_tried_until_the_server_is_back(start_server, new_page):
    server, page, sockets = start_server(), new_page(), []
    open_room(page, server)
    page.locator("#start").click()
    answer = await_start(page, server)
    page.on("websocket", lambda socket: sockets.append(socket))

    server.stop()
    expect(page.locator("#offline")).to_be_visible()
    enter(page, answer)
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/healthz")):
        page.evaluate("dispatchEvent(new Event('online'))")
    # A proxy answers while the server behind it is down.
    page.route("**/healthz", lambda route: route.fulfill(status=502))
    for _ in range(2):
        page.wait_for_event("response", lambda response: response.status == 502)
    page.unroute("**/healthz")
    assert sockets == []

    server.start()
    in_view(page, "results")
    assert len(sockets) == 1
