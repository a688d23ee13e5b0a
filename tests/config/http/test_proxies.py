from types import SimpleNamespace

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.accounts import PASSWORD, accepted, submit
from tests.support.pages import PHONE, guess, open_board
from tests.support.players import RemotePlayer
from tests.support.proxies import caddy, nginx
from tests.support.rooms import await_start, open_room, take_seat
from tests.support.servers import Server
from tests.support.services import free_port
from tests.support.sites import running
from tests.support.waiting import wait_for

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def behind(tmp_path_factory):
    """A server with default settings."""
    with running(Server(tmp_path_factory.mktemp("behind"))) as [server]:
        yield server


def admins_first_page(server):
    server.environment["DJANGO_SUPERUSER_PASSWORD"] = PASSWORD
    server.run("createsuperuser", "--noinput", "--username=root", "--email=root@example.org")
    admin = RemotePlayer(server)
    accepted(submit(admin, "/admin/login/", username="root", password=PASSWORD))
    return admin.get("/admin/").text


def test_behind_nginx_players_keep_their_own_addresses(behind):
    with nginx(behind, free_port()) as url:
        for address in ("127.0.0.2", "127.0.0.3"):
            player = RemotePlayer(SimpleNamespace(url=url))
            player.http._transport = httpx.HTTPTransport(local_address=address)
            player.ok(player.post("/api/matches", edition="unlimited"))
    assert len(set(behind.query("SELECT sent_from FROM game_seat WHERE sent_from != ''"))) == 2


def test_a_proxy_that_drops_sockets_is_named_to_the_player_and_the_host(behind, new_page):
    with nginx(behind, free_port(), without=["Upgrade"]) as url:
        page = new_page(PHONE)
        page.goto(f"{url}/r/{RemotePlayer(behind).open_room()}")
        page.get_by_label("Your name").fill("Ada")
        page.get_by_role("button", name="Take a seat").click()
        expect(page.locator("#offline")).to_contain_text("Live play can't get through")
    assert "doesn't pass WebSockets on" in behind.log.read_text()
    assert "pass WebSockets on" in admins_first_page(behind)


def test_a_proxy_that_changes_the_host_is_named_to_the_player_and_the_host(behind):
    with nginx(behind, free_port(), without=["Host"]) as url:
        refused = RemotePlayer(SimpleNamespace(url=url), Origin=url).post(
            "/api/games", edition="unlimited", mode="free"
        )
    assert "isn't set up for this address" in refused.json()["message"]
    assert "keep the Host header" in behind.log.read_text()
    assert "keep the Host header" in admins_first_page(behind)


def test_caddy_logs_no_link_when_the_server_is_down(tmp_path, monkeypatch):
    port = free_port()
    environment = {"WORDRACE_PUBLIC_URL": f"https://localhost:{port}", "WORDRACE_UPSTREAM": f"127.0.0.1:{free_port()}"}
    # Caddy would wait fifteen seconds for the server to come back.
    hurry = "sed -i s/15s/1ms/ Caddyfile && exec caddy run"
    with caddy(tmp_path, port, environment, ["sh", "-c", hurry]) as log:

        def is_bad_gateway():
            try:
                return httpx.get(f"https://localhost:{port}/setup/hush/", verify=False).status_code == 502
            except httpx.TransportError:
                return False

        wait_for(is_bad_gateway, "Caddy's certificate")
        wait_for(lambda: '"status":502' in log.read_text(), "the error in the log")
    assert "hush" not in log.read_text()


def test_daphne_logs_no_link(start_server):
    server = start_server(daphne=True)
    httpx.get(f"{server.url}/accounts/invite/hush")
    wait_for(lambda: "/accounts/invite/" in server.log.read_text(), "the access log")
    assert "hush" not in server.log.read_text()


def test_under_a_path_nothing_leaves_it(start_server, new_page):
    port = free_port()
    server = start_server(WORDRACE_PUBLIC_URL=f"http://127.0.0.1:{port}/words/")
    with nginx(server, port, "/words") as url:
        site, asked, links = SimpleNamespace(url=url, answer=server.answer), [], set()
        ada, ben = new_page(PHONE), new_page()
        for page in (ada, ben):
            page.context.on("request", lambda request: asked.append(request.url))
            page.on("websocket", lambda socket: asked.append(socket.url.replace("ws", "http", 1)))

        def note_links():
            links.update(ada.evaluate("[...document.querySelectorAll('a[href]')].map((link) => link.href)"))

        guess(ada, open_board(ada, site, "/unlimited/"), 1)
        expect(ada.locator("#result")).to_be_visible()
        note_links()
        room = open_room(ada, site)
        take_seat(ben, room, "Ben")
        ada.get_by_role("button", name="Start").click()
        answer = await_start(ada, site)
        await_start(ben, site)
        for page in (ada, ben):
            page.keyboard.type(answer + "\n")
        expect(ada.locator("body")).to_have_attribute("data-view", "results")
        note_links()
        for path in ["/", "/stats/", "/leaderboard/", "/groups/", "/puzzles/", "/account/", "/unlimited/archive/"]:
            assert ada.goto(url + path).status == 200
            note_links()

        own = [each for each in [room, *asked, *links] if each.startswith("http://127.0.0.1")]
        assert [each for each in own if not each.startswith(f"{url}/")] == []
        assert {cookie["path"] for cookie in ada.context.cookies()} == {"/words"}
        manifest = httpx.get(f"{url}/manifest-en.json").json()
        assert {manifest[name] for name in ("id", "scope", "start_url")} == {"/words/"}
    assert "pass that path on unchanged" in httpx.get(f"{server.url}/race/").text
