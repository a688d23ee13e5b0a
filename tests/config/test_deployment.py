"""What a host installs. No container is run: Compose's commands and environment are, as plain processes."""

import json
import os
import re
import shutil
import signal
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack, suppress
from types import SimpleNamespace

import httpx
import psutil
import pytest
import yaml
from websockets.sync.client import connect

from config import __version__
from config.operations.checks import CONNECTIONS_OF_A_PROCESS
from config.server.network import lan_addresses
from tests.support.accounts import PASSWORD, new_name, submit
from tests.support.packages import check_whole_game, install
from tests.support.players import RemotePlayer
from tests.support.proxies import caddy, process
from tests.support.servers import ROOT, Server
from tests.support.services import free_port, program
from tests.support.sites import at_once, socket_headers
from tests.support.waiting import DEADLINE, wait_for

pytestmark = pytest.mark.slow
COMPOSE = (ROOT / "docker-compose.yml").read_text()


def wait_until_up(url, started, log):
    def answers():
        assert started.poll() is None, log.read_text()
        with suppress(httpx.TransportError):
            return httpx.get(f"{url}/healthz", verify=False).status_code == 200

    wait_for(answers, url, seconds=240)


def services(**given):
    def value(match):
        return given[match[1]] if match[2] == "?" else given.get(match[1], match[3])

    return yaml.safe_load(re.sub(r"\$\{(\w+):([-?])([^}]*)\}", value, COMPOSE).replace("$$", "$"))["services"]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from what .dockerignore lets into the image."""
    folder = tmp_path_factory.mktemp("wheel")
    (folder / "source").mkdir()
    for name in re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / "source" / name)
    installed = install(folder / "source", folder)
    shutil.rmtree(folder / "source")
    return installed


@pytest.fixture(scope="module")
def stack(wheel, postgres, redis, tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("stack"), free_port()
    public_port = free_port()
    url, direct = f"https://localhost:{public_port}", f"http://127.0.0.1:{port}"
    secrets = {"SECRET_KEY": os.urandom(32).hex(), "POSTGRES_PASSWORD": "x"}
    # With a slash at its end, as it is copied from a browser.
    described = services(WORDRACE_PUBLIC_URL=f"{url}/", WORDRACE_SUBNET="127.0.0.1", **secrets)
    here = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url, "WORDRACE_METRICS_TOKEN": "token"}
    database = Server(folder, **here)
    environment = described["web"]["environment"] | here | {"WORDRACE_DATA_DIR": str(folder)}

    def command(service):
        local = {"wordrace": wheel[0], "0.0.0.0": "127.0.0.1", "8000": str(port)}
        return [local.get(word, word) for word in described[service]["command"]]

    subprocess.run(command("migrate"), env=environment, cwd=folder, check=True, capture_output=True)
    for_caddy = described["caddy"]["environment"]
    for_caddy["WORDRACE_UPSTREAM"] = for_caddy["WORDRACE_UPSTREAM"].replace("web:8000", f"127.0.0.1:{port}")
    log = folder / "web.log"
    with ExitStack() as cleanup:
        web = cleanup.enter_context(process(command("web"), environment, log))
        wait_until_up(direct, web, log)
        cleanup.enter_context(caddy(folder, public_port, for_caddy, command("caddy")))
        wait_until_up(url, web, folder / "caddy.log")
        yield SimpleNamespace(url=url, direct=direct, web=web, database=database, environment=environment, log=log)
    assert web.returncode == 0
    assert "Traceback" not in log.read_text()


def test_compose_has_no_default_secret_and_publishes_only_caddy():
    required = set(re.findall(r"\$\{(\w+):\?", COMPOSE))
    assert required == {"SECRET_KEY", "POSTGRES_PASSWORD", "WORDRACE_PUBLIC_URL"}
    assert not required & set(re.findall(r"\$\{(\w+):-", COMPOSE))
    assert [name for name, each in services(**dict.fromkeys(required, "x")).items() if "ports" in each] == ["caddy"]


@pytest.mark.parametrize("workers", [2, 32])
def test_compose_gives_postgresql_enough_connections(workers, tmp_path):
    required = dict.fromkeys(["SECRET_KEY", "POSTGRES_PASSWORD", "WORDRACE_PUBLIC_URL"], "x")
    described = services(WORDRACE_WORKERS=str(workers), **required)["postgres"]
    (tmp_path / "docker-entrypoint.sh").symlink_to(program("echo"))
    environment = {name: str(value) for name, value in described["environment"].items()}
    path = {"PATH": f"{tmp_path}:{os.defpath}"}
    arguments = subprocess.check_output(described["command"], env=environment | path, text=True)
    assert int(arguments.removeprefix("postgres -c max_connections=")) >= workers * CONNECTIONS_OF_A_PROCESS + 10


def test_compose_passes_every_setting_in_its_env_file_on():
    described = yaml.safe_load(COMPOSE)["services"]["web"]
    assert described["env_file"] == ".env"
    assert [name for name in described["environment"] if name.startswith(("WORDRACE_LIMIT", "WORDRACE_MAX"))] == []


def test_the_wheel_holds_every_file_that_the_game_needs(wheel):
    folders = ["accounts", "config", "game", "leaderboard", "templates", "wordlists/data"]
    needed = [path.relative_to(ROOT) for folder in folders for path in (ROOT / folder).rglob("*") if path.is_file()]
    missing = [path for path in needed if not (wheel[1] / path).exists()]
    assert [path for path in missing if not {"__pycache__", "review"} & set(path.parts)] == []


def test_the_wheel_is_under_25_mb(wheel):
    [file] = wheel[0].parents[2].glob("*.whl")
    assert file.stat().st_size < 25_000_000


def test_the_wheel_serves_the_whole_game_over_https(stack):
    player = RemotePlayer(stack, Origin=stack.url)
    check_whole_game(player, stack.database.answer)
    assert all(cookie.secure for cookie in player.http.cookies.jar)
    assert player.http.get("/").headers["Strict-Transport-Security"] == "max-age=31536000"
    assert player.open()["url"].startswith(f"{stack.url}/p/")


def test_sockets_pass_through_caddy(stack):
    player = RemotePlayer(stack, Origin=stack.url)
    address = f"{stack.url.replace('https', 'wss')}/ws/rooms/{player.open_room()}"
    options = {"ssl": ssl._create_unverified_context(), "proxy": None, "open_timeout": DEADLINE}
    with connect(address, origin=stack.url, additional_headers=socket_headers(player), **options) as connection:
        connection.send('{"type": "join", "name": "Ada"}')
        assert '"phase":"lobby"' in connection.recv(DEADLINE)


def test_plain_http_is_sent_to_the_public_address_unless_the_proxy_says_it_was_https(stack):
    claim = {"X-Forwarded-Proto": "https"}
    assert httpx.get(f"{stack.direct}/race/", headers=claim).status_code == 200
    with httpx.Client(transport=httpx.HTTPTransport(local_address="127.0.0.2")) as stranger:
        assert stranger.get(f"{stack.direct}/race/", headers=claim).headers["Location"] == f"{stack.url}/race/"


def test_the_deployment_check_is_clean(stack, wheel):
    check = [wheel[0], "check", "--deploy", "--fail-level", "WARNING"]
    assert subprocess.run(check, env=stack.environment, capture_output=True, check=False).returncode == 0


def test_the_version_is_the_one_that_the_changelog_names(wheel):
    [newest, *_] = re.findall(r"^## (.+)", (ROOT / "CHANGELOG.md").read_text(), re.MULTILINE)
    assert subprocess.check_output([wheel[0], "--version"], text=True).strip() == newest == __version__


def test_systemd_accepts_the_unit(wheel, tmp_path):
    unit = tmp_path / "wordrace.service"
    unit.write_text((ROOT / unit.name).read_text().replace("/opt/wordrace/bin/wordrace", str(wheel[0])))
    verdict = subprocess.run([program("systemd-analyze"), "verify", unit], capture_output=True, text=True, check=False)
    assert verdict.returncode == 0
    assert unit.name not in verdict.stderr


def test_the_first_admins_link_is_public_and_works_once_among_workers(stack):
    [link] = re.findall(r"open (\S+/setup/\S+)", stack.log.read_text())
    assert link.startswith(f"{stack.url}/setup/")
    rivals = [RemotePlayer(stack, Origin=stack.url) for _ in range(4)]
    assert [rival.http.get(link).status_code for rival in rivals] == [200] * 4
    answers = at_once(lambda rival: submit(rival, link, username=new_name(), password1=PASSWORD), rivals)
    assert sorted(answer.status_code for answer in answers) == [302, 404, 404, 404]
    assert stack.database.query("SELECT is_superuser FROM auth_user") == [(True,)]


def test_the_images_health_check_ignores_a_proxy(stack):
    _, *arguments = json.loads(re.search(r"^  CMD (.+)", (ROOT / "Dockerfile").read_text(), re.MULTILINE)[1])

    def check(address):
        command = [sys.executable, *(each.replace("127.0.0.1:8000", address) for each in arguments)]
        proxy = {"http_proxy": f"http://127.0.0.1:{free_port()}"}
        return subprocess.run(command, env=proxy, capture_output=True, check=False).returncode

    assert (check(stack.direct.removeprefix("http://")), check(f"127.0.0.1:{free_port()}")) == (0, 1)


def test_workers_share_a_port_and_their_metrics_and_a_dead_one_is_replaced(stack):
    def workers():
        everyone = psutil.process_iter(["ppid", "cmdline"])
        return {each for each in everyone if each.info["ppid"] == stack.web.pid and "spawn_main" in str(each.info)}

    def requests_counted():
        text = httpx.get(f"{stack.direct}/metrics", headers={"Authorization": "Bearer token"}, timeout=DEADLINE).text
        return float(re.search(r'seconds_count\{route="/api/me",status="200"\} (.+)', text)[1])

    def both_serve():
        httpx.get(f"{stack.direct}/healthz", timeout=DEADLINE)
        return stack.database.query("SELECT count(*) FROM game_process")[0][0] == 2

    wait_for(both_serve, "both workers to take a request")
    for _ in range(10):
        httpx.get(f"{stack.direct}/api/me", headers={"X-Forwarded-Proto": "https"}, timeout=DEADLINE)
    victim, survivor = workers()
    victim.send_signal(signal.SIGKILL)
    assert requests_counted() == 10
    wait_for(lambda: len(workers() - {victim, survivor}) == 1, "a new worker")


def test_an_install_from_git_serves_the_whole_game_to_friends_on_the_network(tmp_path):
    if not (ROOT / ".git").exists():
        pytest.skip("this copy is not a git repository")
    program("git")
    wordrace, _ = install(f"git+{ROOT.as_uri()}", tmp_path)
    server = Server(tmp_path)
    command = [wordrace, "serve", "--host", "0.0.0.0", "--port", str(server.port)]
    with process(command, {"WORDRACE_DATA_DIR": str(tmp_path)}, server.log) as started:
        wait_until_up(server.url, started, server.log)
        check_whole_game(RemotePlayer(server), server.answer)
        # Only the Host header names these: every request goes to loopback.
        for host in [*lan_addresses(), "192.0.2.7", socket.gethostname()]:
            friend = RemotePlayer(server, Host=f"{host}:{server.port}")
            assert friend.open()["url"].lower().startswith(f"http://{host.lower()}:{server.port}/")
        assert httpx.get(server.url, headers={"Host": "rebound.example"}).status_code == 400
    printed = re.findall(r"can join at http://(.+):", server.log.read_text())
    assert printed == lan_addresses()
    assert "Traceback" not in server.log.read_text()
