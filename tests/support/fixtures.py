import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.pages import DESKTOP
from tests.support.players import LocalPlayer
from tests.support.receivers import Listener
from tests.support.servers import Server, migrated_database
from tests.support.services import Postgres, Redis, program
from tests.support.waiting import DEADLINE


@pytest.fixture
def player(db):
    return LocalPlayer()


@pytest.fixture
def friend(db):
    return LocalPlayer()


@pytest.fixture(scope="session")
def redis():
    """Shared. A test that stops Redis starts its own."""
    service = Redis()
    service.start()
    yield service
    service.stop()


@pytest.fixture(scope="session")
def postgres():
    """Shared. A test that stops PostgreSQL starts its own."""
    service = Postgres()
    service.start()
    yield service
    service.remove()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared: one process on SQLite, as `make run` starts it, but with no rate limits."""
    shared = Server(tmp_path_factory.mktemp("server"), WORDRACE_RATE_LIMITS="off")
    try:
        yield shared.start()
    finally:
        shared.stop()
    assert "Traceback" not in shared.log.read_text()


@pytest.fixture
def counting_down(start_server):
    """A server with the usual countdown, which the others skip."""
    return start_server(WORDRACE_COUNTDOWN_SECONDS="3", WORDRACE_RATE_LIMITS="off")


@pytest.fixture(scope="session")
def cluster(tmp_path_factory, postgres, redis):
    """Shared: two processes on one PostgreSQL database and one Redis."""
    folder = tmp_path_factory.mktemp("cluster")
    environment = {
        "DATABASE_URL": migrated_database(postgres),
        "REDIS_URL": redis.url,
        "WORDRACE_RATE_LIMITS": "off",
    }
    servers = [Server(folder, **environment) for _ in range(2)]
    try:
        yield [each.start() for each in servers]
    finally:
        for each in servers:
            each.stop()
    assert all("Traceback" not in each.log.read_text() for each in servers)


@pytest.fixture
def start_server(tmp_path):
    """Starts servers for one test. They share one data folder."""
    started = []

    def start(**options):
        started.append(Server(tmp_path, **options))
        return started[-1].start()

    yield start
    for each in started:
        each.stop()


# Not for the session: while Playwright's event loop runs, Django refuses to use the database.
UNWANTED_FEATURES = [
    # The browser's own pages, which cost each new context four times what the context does.
    *["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "PreloadTopChromeWebUI", "InitialWebUI"],
    *["WebUIReloadButton", "SpareRendererForSitePerProcess"],
    # From Playwright's list, which ours replaces.
    *["AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync", "HttpsUpgrades"],
    *["DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "LensOverlay", "MediaRouter", "PaintHolding"],
    *["NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch", "SuppressFullscreenFromUnfocusedView"],
    "ThirdPartyStoragePartitioning",
]


@pytest.fixture(scope="module")
def browser():
    quiet = [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        f"--disable-features={','.join(UNWANTED_FEATURES)}",
    ]
    # A name that is not localhost, for pages that must do without a secure context.
    plain_http = "--host-resolver-rules=MAP plain.test 127.0.0.1"
    expect.set_options(timeout=DEADLINE * 500)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program("chromium"), args=[*quiet, plain_http])
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser):
    """Opens a page as a new person. A script error or a breach of the content policy fails the test."""
    contexts, errors = [], []

    def open_page(device=DESKTOP, *, first_visit=False, **options):
        contexts.append(browser.new_context(**({"reduced_motion": "reduce", "locale": "en-GB"} | device | options)))
        context = contexts[-1]
        context.set_default_timeout(DEADLINE * 1000)
        context.on("weberror", lambda error: errors.append(str(error.error)))
        context.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        if not first_visit:
            context.add_init_script(
                "for (const e of ['unlimited', 'daily-word']) try { localStorage['rules-seen-' + e] = true } catch {}"
            )
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def listener(settings):
    made = Listener()
    settings.OUTBOUND_HOSTS = [made.host]
    yield made
    made.stop()
